recipe: default.v1
assistant_id: vouch
language: en

pipeline:
  - name: bot.nlu.extractor.ShoppingExtractor
  - name: bot.nlu.featurizer.MaskedFeaturizer
  - name: bot.nlu.classifier.KernelIntentClassifier
  - name: FallbackClassifier
    threshold: 0.2
    ambiguity_threshold: 0.0

policies:
  - name: RulePolicy
    core_fallback_action_name: action_fallback

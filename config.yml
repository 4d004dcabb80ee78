recipe: default.v1
assistant_id: vouch
language: en

pipeline:
  - name: bot.nlu.extractor.ShoppingExtractor
  - name: bot.nlu.featurizer.MaskedFeaturizer
  - name: bot.nlu.classifier.KernelIntentClassifier
    # If a message's intent is unclear or one of these, a statement in it that plainly has another one decides.
    asides: [greet, thank, goodbye, affirm, deny, out_of_scope]
  - name: FallbackClassifier
    threshold: 0.2
    ambiguity_threshold: 0.0

policies:
  - name: RulePolicy
    core_fallback_action_name: action_fallback

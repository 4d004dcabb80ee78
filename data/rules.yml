version: "3.1"

rules:
  - rule: Recommend from the needs stated
    steps:
      - or:
          - intent: state_needs
          - intent: drop_need
          - intent: ask_picks
      - action: action_recommend

  - rule: Skip the question
    steps:
      - intent: skip_question
      - action: action_skip_question

  - rule: Learn from a liked product
    steps:
      - intent: tell_liked
      - action: action_note_like

  - rule: Find cheaper ones
    steps:
      - intent: ask_cheaper
      - action: action_cheaper

  - rule: Find dearer ones
    steps:
      - intent: ask_dearer
      - action: action_dearer

  - rule: Find better ones
    steps:
      - intent: ask_better
      - action: action_better

  - rule: Find similar ones
    steps:
      - intent: ask_similar
      - action: action_similar

  - rule: Stretch the budget
    steps:
      - intent: stretch_budget
      - action: action_stretch

  - rule: Show others
    steps:
      - intent: ask_more
      - action: action_show_more

  - rule: Leave out what is rejected
    steps:
      - intent: reject
      - action: action_reject

  - rule: Go on with the last question
    steps:
      - intent: point_at
      - action: action_follow_up

  - rule: Describe a product
    steps:
      - intent: describe_product
      - action: action_describe

  - rule: Answer from the reviews
    steps:
      - intent: ask_about
      - action: action_answer_question

  - rule: Tell the price
    steps:
      - intent: ask_price
      - action: action_tell_price

  - rule: List complaints
    steps:
      - intent: ask_complaints
      - action: action_list_complaints

  - rule: Check the stock
    steps:
      - intent: ask_stock
      - action: action_check_stock

  - rule: Compare
    steps:
      - intent: compare
      - action: action_compare

  - rule: Explain the ranking
    steps:
      - intent: ask_why
      - action: action_explain

  - rule: Pick one
    steps:
      - intent: ask_verdict
      - action: action_pick_one

  - rule: Close the sale
    steps:
      - intent: buy
      - action: action_buy

  - rule: Describe the range
    steps:
      - intent: ask_range
      - action: action_describe_range

  - rule: Take a yes
    steps:
      - intent: affirm
      - action: action_affirm

  - rule: Take a no
    steps:
      - intent: deny
      - action: action_deny

  - rule: Make small talk
    steps:
      - or:
          - intent: greet
          - intent: thank
          - intent: goodbye
          - intent: ask_help
          - intent: ask_needs
      - action: action_say

  - rule: Answer a digression
    steps:
      - or:
          - intent: doubt
          - intent: ask_service
          - intent: out_of_scope
      - action: action_digress

  - rule: Offer a way on when unsure
    steps:
      - intent: nlu_fallback
      - action: action_fallback

  - rule: Undo one step
    steps:
      - intent: back
      - action: action_back

  - rule: Start over
    steps:
      - intent: restart
      - action: action_restart

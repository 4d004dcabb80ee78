version: "3.1"

# RulePolicy checks the rules against these stories. A policy that you add, such as TEDPolicy, learns from them.

stories:
  - story: From a vague opening to a sale
    steps:
      - intent: greet
      - action: action_say
      - intent: ask_picks
      - action: action_recommend
      - intent: state_needs
      - action: action_recommend
      - intent: ask_about
      - action: action_answer_question
      - intent: point_at
      - action: action_follow_up
      - intent: buy
      - action: action_buy

  - story: Critiques, a digression and a verdict
    steps:
      - intent: state_needs
      - action: action_recommend
      - intent: ask_cheaper
      - action: action_cheaper
      - intent: back
      - action: action_back
      - intent: doubt
      - action: action_digress
      - intent: compare
      - action: action_compare
      - intent: ask_verdict
      - action: action_pick_one

  - story: A product that is not stocked
    steps:
      - intent: ask_stock
      - action: action_check_stock
      - intent: affirm
      - action: action_affirm
      - intent: reject
      - action: action_reject
      - intent: restart
      - action: action_restart

version: "3.1"

stories:
  - story: Needs, a question and a sale
    steps:
      - user: hello there
        intent: greet
      - action: action_say
      - user: I'd like a decent [camera](aspect) for under 300
        intent: state_needs
      - action: action_recommend
      - user: does the [second one](pointer:2) get warm?
        intent: ask_about
      - action: action_answer_question
      - user: and the [third](pointer:3)?
        intent: point_at
      - action: action_follow_up
      - user: fine, I'll take the [first one](pointer:1)
        intent: buy
      - action: action_buy

  - story: Critiques and undoing
    steps:
      - user: I'm after a phone
        intent: ask_picks
      - action: action_recommend
      - user: no idea really
        intent: skip_question
      - action: action_skip_question
      - user: any cheaper ones
        intent: ask_cheaper
      - action: action_cheaper
      - user: what does another 80 get me?
        intent: stretch_budget
      - action: action_stretch
      - user: please go back
        intent: back
      - action: action_back
      - user: show me a few others
        intent: ask_more
      - action: action_show_more

  - story: Doubts and digressions
    steps:
      - user: are the reviews made up?
        intent: doubt
      - action: action_digress
      - user: can I speak to a person
        intent: ask_service
      - action: action_digress
      - user: ok, start over
        intent: restart
      - action: action_restart

  - story: Comparing and deciding
    steps:
      - user: "[1](pointer) versus [3](pointer)"
        intent: compare
      - action: action_compare
      - user: what do owners complain about?
        intent: ask_complaints
      - action: action_list_complaints
      - user: just pick one for me
        intent: ask_verdict
      - action: action_pick_one
      - user: why, though?
        intent: ask_why
      - action: action_explain

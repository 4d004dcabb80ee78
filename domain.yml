version: "3.1"

intents:
  - state_needs
  - drop_need
  - ask_picks
  - skip_question
  - tell_liked
  - ask_cheaper
  - ask_dearer
  - ask_better
  - ask_similar
  - stretch_budget
  - ask_more
  - reject
  - point_at
  - describe_product
  - ask_about
  - ask_price
  - ask_complaints
  - ask_stock
  - compare
  - ask_why
  - ask_verdict
  - buy
  - ask_range
  - affirm
  - deny
  - greet
  - thank
  - goodbye
  - ask_help
  - ask_needs
  - doubt
  - ask_service
  - out_of_scope
  - nlu_fallback
  - back
  - restart

# Entities inform the actions. Rules go by the intent alone.
entities:
  - product: {influence_conversation: false}
  - pointer: {influence_conversation: false}
  - brand: {influence_conversation: false}
  - aspect: {influence_conversation: false}
  - spec: {influence_conversation: false}
  - need: {influence_conversation: false}

# Only actions set slots, so a typed payload cannot. actions/state.py says what each holds.
slots:
  needs:
    type: any
    mappings: [type: custom]
  shown:
    type: any
    mappings: [type: custom]
  focus:
    type: any
    mappings: [type: custom]
  seen:
    type: any
    mappings: [type: custom]
  rejected:
    type: any
    mappings: [type: custom]
  question:
    type: any
    mappings: [type: custom]
  asked:
    type: any
    mappings: [type: custom]
  history:
    type: any
    mappings: [type: custom]
  request_log:
    type: any
    mappings: [type: custom]

# The actions' wording is in actions/wording.yml. Responses of your own go here.
responses: {}

actions:
  - action_recommend
  - action_skip_question
  - action_note_like
  - action_cheaper
  - action_dearer
  - action_better
  - action_similar
  - action_stretch
  - action_show_more
  - action_reject
  - action_follow_up
  - action_describe
  - action_answer_question
  - action_tell_price
  - action_list_complaints
  - action_check_stock
  - action_compare
  - action_explain
  - action_pick_one
  - action_buy
  - action_describe_range
  - action_affirm
  - action_deny
  - action_say
  - action_digress
  - action_fallback
  - action_back
  - action_restart

# A conversation lasts until the shopper starts over or the store lets it expire.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: true

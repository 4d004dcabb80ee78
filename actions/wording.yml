# Everything that the assistant says, as Jinja templates. To change some, copy those entries to a file of your own
# and name it in VOUCH_WORDING. Replies can use {{ noun }} and {{ plural }}, the category's words for a product.
# Keep double quotation marks for text_quote: shoppers take what stands in them for an owner's words.

# Small talk. An intent whose rule runs action_say or action_digress gets the entry say_<intent>.
say_greet: >-
  Hi! I recommend {{ plural }} from what their owners say. Tell me what matters to you, and your budget.
  {% if sample %}This is a sample shop: its {{ plural }} and reviews are fictional and model-written.{% endif %}
say_thank: You're welcome! Ask me anything else about these {{ plural }} whenever you like.
say_goodbye: Bye, and thanks for stopping by!
say_ask_help: >-
  I'm an automated assistant that picks {{ plural }} from their reviews. Name a budget, a brand or what matters,
  such as {{ example }}. Then ask about any pick, compare them, or say cheaper, others, go back or start over.
say_ask_needs: >-
  {% if needs %}So far I have: {{ needs }}.{% else %}Nothing yet. Tell me what matters to you, and your budget.{% endif %}
say_doubt: >-
  {% if sample %}Not here: this is a sample shop, and its {{ plural }} and {{ reviews }} reviews are fictional and model-written.
  {% else %}They come from the {{ reviews }} customer reviews that this shop loaded. I can't check who wrote each one.{% endif %}
  I quote them word for word. I keep what meets your limits, then rank by what owners say on your needs, the rating
  predicted from their words, and their overall sentiment. Nothing else moves a {{ noun }} up.
say_ask_service: >-
  I can only help you choose a {{ noun }}. For orders, returns or a person,
  {% if contact %}contact the shop: {{ contact }}{% else %}please contact the shop's customer service.{% endif %}
say_out_of_scope: >-
  That's beyond me: I help you choose and compare {{ plural }} from their reviews. For anything else,
  {% if contact %}contact the shop: {{ contact }}{% else %}please contact the shop's customer service.{% endif %}
unclear: >-
  Sorry, I didn't catch that.
  {% if needs %}So far I have: {{ needs }}. You can change any of it, or ask about a {{ noun }}.
  {% else %}Tell me a budget, a brand or what matters to you in a {{ noun }}.{% endif %}
carry_on: >-
  {% if listed %}Ask me about any of them, or tell me what to change.{% else %}Tell me what matters to you, and your budget.{% endif %}
denied: >-
  No problem. {% if listed %}Tell me what to change, or ask for others.{% else %}Tell me what you're after whenever you like.{% endif %}
invitation: What matters to you in a {{ noun }}, and what's your budget?
range: >-
  I have {{ count }} {{ plural }}{% if prices %}, from {{ prices[0] }} to {{ prices[1] }}{% endif %}.
  {% if brands %}Brands{{ ' include' if more else ':' }} {{ brands | listed }}.{% endif %}

# Questions back
ask_budget: What's your budget?
ask_brand: Is there a brand you'd like?
ask_priority: What matters most to you in a {{ noun }}?
ask_currency: Prices here are in {{ ours }}, and I have no rate for {{ theirs }}. What's your budget in {{ ours }}?
ask_which: Do you mean the {{ names | listed('or') }}?{% if more %} I have others by that name too.{% endif %}
no_product_yet: I'm not sure which {{ noun }} you mean. Name one, or tell me what you need and I'll suggest some.
no_such_position: The last list has only {{ count }}.
product_gone: That {{ noun }} is no longer in the catalogue.

# Needs
needs_line: "{{ parts | join(', ') }}"
need_budget: >-
  {% if low and high %}{{ low }} to {{ 'around ' if around }}{{ high }}{% elif high %}{{ 'around' if around else 'up to' }} {{ high }}
  {% else %}from {{ low }}{% endif %}
need_brand: "{{ brand }}"
need_veto: no {{ brand }}
need_extra: "{{ extra }}"
need_liked: liked the {{ name }}
need_choice: "{% if one_of %}{{ one_of | listed('or') }}{% else %}not {{ none_of | listed('or') }}{% endif %}"
need_amount: >-
  {% if low == high %}{{ low }}{% elif low and high %}{{ low }} to {{ high }}{% elif low %}at least {{ low }}{% else %}at most {{ high }}{% endif %}
  {{ unit }} {{ label }}
changed: Now {{ new }} instead of {{ old }}.
dropped: Dropped {{ parts | listed }}.
veto_lifted: "{{ brands | listed }} {{ 'are' if brands | length > 1 else 'is' }} back in."
new_priority: "{{ aspect | sentence }} comes first now."
liked: Good to know you liked the {{ name }}; I'll count that in the predicted ratings.
liked_unknown: I have no reviews of the {{ name }}, so I can't learn your taste from it.
budget_converted: At the shop's rate, that's {{ budget }}.
budget_unchecked: Prices here are in {{ ours }}, so I can't check these against your budget of {{ budget }}.
spec_unchecked: The listings don't say, so I can't check for {{ limits | listed }}.
brand_not_stocked: This shop doesn't stock {{ brands | listed('or') }}.
not_stocked: Sorry, I don't have {{ 'anything from' if brand else 'the' }} {{ name }} in this shop. Would you like to see alternatives?
confirm_restart: To clear everything, say 'start over'. Otherwise, tell me what to change.
still_not_stocked: I have no reviews of that one, as this shop doesn't stock it. I can show you alternatives.
restarted: Everything's cleared.
nothing_to_undo: There's nothing to go back to yet.
went_back: >-
  {% if needs or count %}One step back{{ ' (%s)' % needs if needs }}{{ ':' if count else '.' }}
  {% else %}Back to the start. What are you looking for?{% endif %}

# Lists
picks: >-
  {% if total == count %}Only {{ 'one %s fits' % noun if count == 1 else '%d %s fit' % (count, plural) }}
  {%- elif needs %}Here {{ 'is my pick' if count == 1 else 'are my picks' }}{% else %}Here are the {{ plural }} that owners rate best{% endif %}
  {{- ' (%s)' % needs if needs }}:
picks_more: >-
  {{ 'Here are some others' if count > 2 else 'Only these are left' if count == 2 else 'Only this one is left' }}{{ ' (%s)' % needs if needs }}:
picks_cheaper: >-
  Cheaper than the {{ name }}{{ ' (%s)' % needs if needs }}:
picks_dearer: >-
  A step up in price from the {{ name }}{{ ' (%s)' % needs if needs }}:
picks_similar: >-
  Close in price to the {{ name }}{{ ' (%s)' % needs if needs }}:
picks_better: >-
  Better rated{{ ' for ' ~ (aspects | listed) if aspects }} than the {{ name }}{{ ' (%s)' % needs if needs }}:
around_margin: As your budget is a rough one, I looked up to {{ ceiling }}.
nothing_fits: >-
  Nothing fits{{ ' (%s)' % limits if limits }}.
  {% if nearest %}{{ 'This is the nearest option' if nearest == 1 else 'These are the nearest options' }}, outside your limits:{% endif %}
other_brands: "Nothing fits, so these are the nearest options from other brands:"
run_out: >-
  There are no more: you've seen {{ 'the only one that fits' if total == 1 else 'all %d that fit' % total }}{{ ' (%s)' % needs if needs }}.
  {{ 'Loosen a limit to see others.' if needs }}
nothing_cheaper: Nothing that meets your needs is cheaper than the {{ name }} at {{ price }}.
nothing_dearer: Nothing within your limits costs more than the {{ name }}.
nothing_better: Nothing within your limits beats the {{ name }} on {{ aspects | listed if aspects else 'rating' }}.
no_price_to_beat: I have no price for the {{ name }}. What's your budget?
stretched: >-
  {% if gained %}The extra brings in the {{ gained | listed }}.{% else %}The extra buys nothing better: the best fits were already within your budget.{% endif %}
rejected: "{{ 'Those are out.' if names | length > 1 else 'The ' ~ names[0] ~ ' is out.' }}"
trade_off: >-
  {% if extra or aspect or ratings %}The trade-off with the {{ name }}:
  {% if extra %}it costs {{ extra }} more{{ ', and' if aspect or ratings else '.' }}{% endif %}
  {% if aspect %}fewer owners are happy with its {{ aspect }}
  ({{ counts[0].happy }} of {{ counts[0].votes }}, against {{ counts[1].happy }} of {{ counts[1].votes }}).
  {% elif ratings %}its predicted rating is lower ({{ '%.1f' % ratings[0] }} against {{ '%.1f' % ratings[1] }}).{% endif %}
  {% else %}The reviews show nothing clear that you give up with the {{ name }}.{% endif %}

# One product, or a few
described: >-
  Here's what owners say about the {{ name }}:
answered: >-
  {% if silent and in_passing %}'{{ silent | listed('or') }}' comes up only in passing: no owner of the {{ name }} gives a verdict on it.
  {% elif silent %}No owner mentions '{{ silent | listed('or') }}' in the {{ reviews }} review{{ 's' if reviews != 1 }} of the {{ name }}.{% endif %}
  {% if found %}{{ 'On the wider subject:' if silent else 'What owners of the ' ~ name ~ ' say:' }}{% endif %}
spec_stated: "The listing says: {{ facts | listed }}."
spec_unstated: The listing doesn't say, so I can't confirm that.
price: "{% if known %}The {{ name }} costs {{ price }}.{% else %}I have no price for the {{ name }}.{% endif %}"
prices: >-
  {% if ends | length > 1 %}The {{ ends[0].name }} is cheapest at {{ ends[0].price }}, and the {{ ends[1].name }} costs most at {{ ends[1].price }}.
  {% elif ends %}I only have a price for the {{ ends[0].name }}: {{ ends[0].price }}.{% else %}I have no prices for these.{% endif %}
complaints: >-
  {% if clean %}No complaint comes up often in the reviews of the {{ clean | listed('or') }}.{% endif %}
  {% if names %}What owners complain about most{{ ' on the ' ~ names[0] if names | length == 1 }}:{% endif %}
in_stock: Yes, I have the {{ name }}.
sold_out: The {{ name }} is sold out.
nothing_to_compare: Name a second {{ noun }} and I'll compare them.
verdict: >-
  {% if name %}On {{ topics | listed }}, the {{ name }} comes out ahead.
  {% elif wins %}Too close to call overall.{% for win in wins %} The {{ win.name }} leads on {{ win.topic }}.{% endfor %}
  {% else %}On {{ topics | listed }}, it's too close to call.{% endif %}
verdict_by_rating: >-
  {% if name %}The {{ name }} comes out ahead, with a predicted {{ '%.1f' % ratings[0] }} against {{ '%.1f' % ratings[1] }}.
  {% else %}On predicted rating it's too close to call. Tell me what matters most and I'll compare on that.{% endif %}
too_little_on: The reviews say too little on '{{ topic }}' to compare that.
verdict_unmentioned: No owner of these {{ 'gives a verdict on' if in_passing else 'mentions' }} '{{ topics | listed('or') }}'.
why: >-
  The {{ name }} {% if place %}is {{ ['first', 'second', 'third', 'fourth'][place - 1] }} with{% else %}meets your limits, and has{% endif %}
  a score of {{ '%.2f' % score.total }} out of 5, from {% if has_wants %}what owners say on your needs ({{ '%.1f' % score.fit }}),{% endif %}
  its predicted rating ({{ '%.1f' % score.predicted_rating }}) and owners' sentiment ({{ '%.1f' % score.sentiment }}).
  {% if rival %}The {{ rival.name }}{{ ', last on the list,' if not place }} scores {{ '%.2f' % rival.total }}.
  {% if not place and score.total > rival.total %}It's missing only because you asked for something different.{% endif %}{% endif %}
why_filtered: "The {{ name }} is {{ 'only a nearest option' if listed else 'left out' }}: {{ misses | listed }}."
why_rejected: You turned down the {{ name }}, so I leave it out.
why_vetoed: You ruled out {{ brand }}, so I leave it out.
my_pick: >-
  I'd pick the {{ name }} ({{ price }}). Here's why{{ ', and one caveat' if caveat }}:
your_pick: >-
  The {{ name }} it is ({{ price }}). Here's its strong point{{ ', and one caveat' if caveat }}:
link: "{% if url %}Get it here: {{ url }}{% else %}I have no link for it, so look it up by name in the shop.{% endif %}"

# Cards
card_rating: predicted {{ '%.1f' % rating }}/5 from {{ '{:,}'.format(reviews) }} review{{ 's' if reviews != 1 }}
card_details: "{% if misses %}{{ misses | join('; ') | sentence }}{{ '. ' if specs }}{% endif %}{{ specs | join(', ') | sentence }}"
card_no_price: price unknown
card_sold_out: sold out
spec_amount: "{{ value }} {{ unit }} {{ label }}"
spec_choice: "{{ value }}"
miss_over: "{{ amount }} over budget"
miss_under: "{{ amount }} below your price range"
miss_price: no listing within your budget meets your other limits
miss_no_price: no price to check against your budget
miss_brand: not the brand you asked for
miss_veto: you ruled out {{ brand }}
miss_spec: not listed as {{ limit }}
miss_stock: sold out
miss_category: not a {{ noun }}
row_topic: "{{ topic | sentence }}"
row_opinion: >-
  {% if in_passing %}mentioned only in passing{% elif not votes %}no owner mentions it{% elif votes == 1 %}the one owner who mentions it is {{ 'happy' if positive else 'unhappy' }}
  {% else %}{{ positive }} of {{ votes }} owners who mention it {{ 'is' if positive == 1 else 'are' }} happy{% endif %}
  {{ '(thin evidence)' if votes and thin }}
row_complaint: >-
  {{ negative }} of {{ votes }} owners who mention it {{ 'complains' if negative == 1 else 'complain' }} {{ '(thin evidence)' if thin }}
text_heading: "{{ number ~ '.' if number }} {{ name }}, {{ price }}, {{ rating }}"
text_row: "{{ topic }}: {{ summary }}"
text_complaint: "Main complaint, {{ topic | lower }}: {{ summary }}"
text_quote: '"{{ text }}" {% if stars %}({{ stars }}★){% endif %}'

# Buttons
button_compare: Compare them
button_ask_cheaper: Cheaper
button_ask_more: Show others
button_ask_verdict: Pick one for me
button_ask_complaints: Any complaints?
button_ask_similar: Similar ones
button_describe_product: Tell me more
button_buy: I'll take it
button_ask_picks: Help me choose
button_skip_question: Skip
button_back: Go back
button_restart: Start over
button_alternatives: Show alternatives
button_allow: Allow it again
button_drop_need: "Drop: {{ need }}"
button_budget: "{{ budget | sentence }}"
button_brand: "{{ brand }} {{ plural }}"
button_product: "{{ name | truncate(40, true, '…') }}"

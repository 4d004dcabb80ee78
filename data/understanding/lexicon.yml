# Plain English that holds for every category. Words are lower case, without apostrophes.

# A word that several currencies share means the shop's own if that is one of them, and else the first.
currencies:
  USD: $, usd, us$, dollar, dollars, buck, bucks, us dollars, dlls, dls, dolla, dollers, dolars, smackers
  INR: ₹, inr, rs, rs., rupee, rupees, rupaye, rupay, rupaiye, rupiya, rupya, ruppees, rupess, /-
  GBP: £, gbp, pound, pounds, quid, sterling
  EUR: €, eur, euro, euros
  CAD: $, dollar, dollars, buck, bucks, cad, c$, ca$, canadian dollars, canadian
  AUD: $, dollar, dollars, buck, bucks, aud, au$, australian dollars, aussie dollars
  NZD: $, dollar, dollars, buck, bucks, nzd, nz$
  SGD: $, dollar, dollars, sgd, singapore dollars
  JPY: ¥, jpy, yen
  CNY: ¥, cny, yuan, rmb
  PKR: rs, rs., rupee, rupees, pkr
  PHP: ₱, php, peso, pesos
  MXN: $, peso, pesos, mxn
  BRL: r$, brl, reais
  NGN: ₦, ngn, naira
  BDT: ৳, bdt, taka
  AED: aed, dirham, dirhams
  ZAR: zar, rand
  CHF: chf, francs
  KRW: ₩, krw
  MYR: myr, rm, ringgit
  IDR: idr, rp, rupiah
  KES: kes, ksh, shillings
  PLN: pln, zł, zloty
  SEK: sek, kronor

multipliers:
  100: hundred, hundo, hunnid, sau, benjamin, benjamins
  1000: k, grand, thousand, thou, hazaar, hazar, hajar, hajaar
  100000: lakh, lakhs, lac, lacs

# What stands for a count before a multiplier: "half a grand".
counts:
  0.5: half a, half
  1: a, ek
  1.5: 1 and a half, one and a half, dedh
  2: a couple, a couple of, couple, couple of
  3: a few, few

# Other ways to write a unit.
units:
  gb: gig, gigs, gigabyte, gigabytes, gbs
  tb: terabyte, terabytes
  inch: inches, "
  lb: lbs
  kg: kgs, kilo, kilos
  oz: ounce, ounces

# Spellings too short or too far off for the fuzzy match.
slang:
  {fone: phone, phn: phone, gud: good, gd: good, pls: please, plz: please, u: you, ur: your, smth: something,
   sth: something, wanna: want, gonna: going, b/w: between, btw: between, btwn: between, w/: with, w/o: without, abt: about, undr: under,
   blw: below, bt: but, nd: and, n: and, "&": and, cuz: because, coz: because, cos: because, bc: because, tho: though,
   gr8: great, luv: love, rly: really, v: very, idc: irrelevant, imp: important, pref: preferably, lyf: life,
   nothin: nothing, nuthin: nothing, somethin: something, sumthin: something, anythin: anything, nvm: nevermind, wit: with, wid: with, diff: different}

# Plain words, and the idioms that are read as them.
idioms:
  avoid: >-
    hard pass on, ill pass on, i pass on, big no to, hard no on, hard no to, no thanks to, steer clear of, stay clear of, keep clear of, miss me with,
    thumbs down to, thumbs down on, rule out, filter out, weed out
  is banned: is a hard pass, is a hard no, is a no go, is a non starter, is off the table, are off the table, is off limits, is dead to me, can get lost, is out of the running
  forget the: screw the, sod the, stuff the, to hell with the, to heck with the
  not set on: not wedded to, not married to, not attached to, not hung up on, not dead set on
  do you have: i dont suppose you have, dont suppose you have, i dont suppose youve got, dont suppose youve got, you wouldnt happen to have, wouldnt happen to have, dont you have
  insist on: limit it to, limit me to, limit myself to, limit yourself to, limit the search to, limit things to
  done with: so over, totally over, completely over, kinda over
  remove: get rid of, do away with, cross off, cross out, strike off, get shot of
  allowed again: back in the running, back on the table, back in play, back in the mix, back in the game, back on the menu, back in contention, fair game again, off the blacklist
  irrelevant: beside the point, besides the point, neither here nor there, a non issue, of no concern, of no interest, of no importance
  please: if its all the same to you, if it is all the same to you, if you dont mind, if you do not mind, if you wouldnt mind, if its not too much trouble, if its no trouble
  now: these days, nowadays, at the moment, at this point, this time around, this time round
  died: given up the ghost, gave up the ghost, kicked the bucket, bit the dust, bitten the dust, conked out, crapped out, packed it in
  a great: a sick, a wicked, a dope, a badass, a bomb, an insane, a crazy good
  with great: with sick, with wicked, with dope, with insane
  broke: skint
  not important: not a big deal, not that big a deal, not that big of a deal, not such a big deal, not a huge deal, no big deal, no biggie, isnt a big deal, isnt that big a deal, isnt that big of a deal, isnt a huge deal
  is always good: has never let me down, have never let me down, never let me down, never lets me down, has never failed me, never disappoints
  no interest: 0 interest, zero interest
  i refuse to: id sooner die than, id rather die than, i would rather die than, over my dead body will i
  what about: wb, wbu, hbu
  honestly: im afraid, i am afraid, im sorry to say, sorry to say, sad to say

# Classes of words, so that what is learnt of one word carries to its fellows.
classes:
  not: >-
    not, no, dont, doesnt, didnt, never, wont, wouldnt, isnt, arent, aint, cant, cannot, couldnt, shouldnt, neither, nor,
    nothing, none, non, without, nope, nah, nahi, nahin, mat, zero, hardly, barely, rarely, seldom, mustnt, neednt, wasnt, havent, hasnt
  want: >-
    want, wants, wanting, need, needs, needed, needing, looking, lookin, seeking, shopping, prefer, prefers, preferred, preferably,
    preference, fancy, chahiye, require, required, requires, wish, hoping, eyeing, leaning, interested, keen, craving, asked, asking, ideally
  buy: buy, buying, get, getting, purchase, show, find, give, recommend, suggest, pick, choose, try, trying, consider, considering, grab, order
  love: love, loves, like, likes, adore, adores, enjoy, enjoys, fan, fans, fanboy, fangirl, loyal, loyalist, trust, trusts, favourite, favorite, fond, swear, swears, pasand
  loved: loved, liked, adored, enjoyed, miss
  refuse: >-
    avoid, avoiding, exclude, excluding, excluded, skip, hate, hates, hated, dislike, dislikes, despise, despises, detest, loathe, refuse, refuses, boycott,
    boycotting, sick, tired, fed, done, ban, banned, blacklist, blacklisted, veto, ditch, ditching, allergic, anti, burned, burnt, distrust,
    steer, spare, omit, hide, bored, escape, leaving, quitting, sworn, dealbreaker, against, opposed, damned
  except: except, besides, apart, aside, barring, minus, excepting, outside
  other: other
  unless: unless
  forget: forget, ignore, scrap, scratch, remove, delete, cancel, nevermind, disregard, lift, lose, sacrifice, compromise, trade, forgo
  idle: irrelevant, unimportant, optional, whatever, meh, pointless, useless, wasted, unnecessary, secondary, indifferent, immaterial, overrated, afterthought
  care: >-
    care, cares, caring, matter, matters, important, importance, bothered, fussed, fussy, picky, worried, concerned, concern, priority, priorities,
    essential, necessary, crucial, vital, critical, factor, issue, requirement, interest, zaroori, mind
  top: first, most, top, main, mainly, mostly, primarily, foremost, highest, biggest, key, prioritise, prioritize, primary, focus
  fine: fine, ok, okay, alright, acceptable, allowed, welcome, chalega, open, include, allow
  also: also, too, add, well
  only: only, just, strictly, exclusively, solely, sirf
  any: any, anything, everything, anyone, whichever, all, every, either
  stay: stay, staying, stick, sticking, same, another, newer, remain, continue, ecosystem, successor
  else: else, different, change, elsewhere, alternative, alternatives, away
  switch: switch, switching, move, moving, jump, jumping, migrate, migrating, swap, swapping, shift, shifting, coming, upgrading, upgrade, replace, replacing, replacement, trading
  have: have, has, own, owns, use, uses, using, got, had, owned, used, user, rocking, carrying, currently, current, existing, presently
  past: old, last, previous, previously, ago, earlier, ancient, aging, ageing, was, were, been, originally
  broke: >-
    broke, broken, died, dead, dying, dies, cracked, smashed, shattered, stolen, lost, drowned, stopped, packed, bricked, kaput, quit, fell, busted, fried, nicked, damaged, kharab
  mine: my, our, mine, his, her, their, mera, meri, mere
  person: >-
    wife, husband, mum, mom, mother, dad, father, son, daughter, brother, sister, friend, friends, partner, girlfriend, boyfriend, colleague, colleagues, coworker,
    everyone, everybody, people, family, cousin, roommate, neighbour, neighbor, uncle, aunt, grandma, grandpa, nan, gran, grandmother, grandfather,
    kid, kids, children, boss, salesman, niece, nephew, parents, buddy, mate, papa, teen, teenager
  say: says, say, said, told, tells, telling, recommends, recommended, suggested, suggests, pushing, pushed, raves, insists, thinks, heard
  paid: >-
    paid, spent, bought, quoted, earn, earns, earning, salary, income, rent, wage, wages, bill, owe, repair, repairs, fix, fixing, sold, charged, retails, blew,
    stipend, paycheck, plan, contract, emi, refund, costs, fee, fees
  spend: spend, spending, pay, afford, budget, price, priced, cost, range, stretch, saved, allowance, money, cash, invest, bracket, segment, splurge
  under: under, below, within, upto, less, lower, cheaper, sub, <, ≤, beneath, andar, neeche, kam, smaller, fewer, down
  ceiling: max, maximum, tops, limit, ceiling, cap, capped, tak
  over: over, above, more, beyond, past, exceed, exceeding, higher, >, ≥, upwards, upward, north, larger, bigger, greater, upar, extra, additional, crossing, cross
  floor: min, minimum, least, atleast, floor, starting, +
  about: around, about, approx, approximately, roughly, ~, ish, circa, near, nearly, ballpark, thereabouts, abouts, lagbhag, aaspaas, arnd, nearby
  period: >-
    day, days, week, weeks, month, months, monthly, mo, year, years, yr, yrs, yo, hour, hours, hr, hrs, minute, minutes, mins, seconds, nights, times, am, pm, oclock, weekly
  measure: >-
    %, percent, gb, tb, mb, gig, gigs, mah, hz, ghz, mp, megapixel, megapixels, w, watt, watts, inch, inches, cm, mm, g, grams, kg, lb, lbs, oz, ounces, fps, nits,
    miles, km, feet, ft, meters, metres, degrees, star, stars, x, p, ppi, db, ml, reviews, steps, word, words, page, pages
  good: >-
    good, great, nice, decent, best, better, excellent, solid, strong, amazing, awesome, fantastic, superb, brilliant, proper, killer, fancy, perfect, stellar,
    outstanding, acchi, accha, achha, achhi, badhiya, quality, premium, flagship
  bad: bad, poor, awful, terrible, horrible, rubbish, junk, garbage, trash, crap, crappy, sucks, lousy, worst, weak, dreadful, overpriced, mediocre, nightmare, disappointing, bekar
  be: is, are, be, being, s, hai, ho
  must: must, should, gotta, shall
  subject: i, im, ive, id, ill, we, weve, she, shes, he, hes, they, theyre, you, it, its, thats, theres
  article: a, an, the, some, this, that, these, those

# Faults that a shopper wants to be rid of: "no lag" asks for something, where "no gaming" waves it away.
faults: >-
  slow, slows, slowdown, slowdowns, lag, lags, laggy, lagging, sluggish, freeze, freezes, freezing, crash, crashes, crashing, stutter, stutters, stuttering, hang, hangs, hanging,
  heavy, bulky, big, huge, large, giant, massive, fragile, flimsy, break, breaks, breaking, crack, cracks, shatter, shatters, scratch, scratches, drain, drains, draining, die, dies, dying, dim, blurry, grainy,
  tinny, muffled, noisy, complicated, confusing, complex, difficult, fiddly, overpriced, overpay, overpaying, stale, bitter, bland, leak, leaks, dropped, drops, drop, dropping

# Words that say nothing of a need by themselves. They are trimmed from the ends of an unlisted need.
plain: >-
  and, or, but, so, because, though, although, since, as, plus, while, if, then, with, for, to, of, in, on, at, by, from, into, than, which, who, what, whats, where, when,
  me, us, him, them, one, ones, something, thing, please, thanks, thank, hi, hello, hey, sir, would, could, can, will, do, does, did, go, going, come, comes, make, sure,
  really, very, quite, pretty, super, actually, maybe, now, still, up, there, here, oh, well, um, yes, yeah, kindly, able, definitely, absolutely, new, cheap, between, instead, rather,
  out, anymore, longer, part, bit, much, lot, ke, ka, ki, liye, mein, se, aur, lets, let, honestly, basically, probably, possible, wait, sorry, again

# Words that always open a new clause, and words that do so only between two needs.
joints: and, aur, but, so, because, though, although, since, whereas, however, plus, also, yet, lekin, par
weak_joints: with, for, that, which, whose, who, or, +, /, over, than

# Phrases beside a price that make it a rough figure.
rough_before: >-
  around, about, approx, approx., approximately, roughly, ~, circa, near, nearly, nearby, close to, region of, ballpark, ballpark of, neighborhood of, neighbourhood of, vicinity of,
  somewhere near, more or less, give or take, lagbhag, kareeb, arnd, round, in the area of, something like
rough_after: >-
  ish, near enough, or near enough, or near that, or so, give or take, or thereabouts, thereabouts, approx, approximately, roughly, ballpark, more or less, or near, or around, or close, or there abouts, plus or minus, +/-, ±,
  ke aas paas, ke aaspaas, ke around, ke kareeb, aas paas, odd, ~

# Words that go on from a brand to name a model.
model_words: pro, plus, ultra, mini, lite, se, xl, xr, xs, x, series, fe

# Words that only round off the aspect before them: "battery life", "charging speed".
aspect_endings: life, quality, speed, speeds, performance, strength, size, wise, setup, system, experience

budget_words: >-
  budget, price, prices, money, cost, limit, cap, ceiling, price range, price limit, budget limit, price cap, spending limit, maximum, minimum,
  minimum price, min price, lower limit, price floor, lower bound, maximum price, max price, upper limit, upper bound
brand_words: brand, make, maker, manufacturer, company, veto, brand preference, brand filter

# Phrases that clear all earlier needs, and phrases for the needs other than those that the message names.
fresh_start: >-
  start over, starting over, start again, start afresh, start fresh, fresh start, start from scratch, begin again, new search, fresh search, different search, clean slate,
  forget everything, forget all that, forget all of that, forget all this, forget all of this, forget it all, forget about all that, forget about everything, forget all the above,
  scrap all that, scrap all of that, scrap everything, scratch all that, scratch all of that, scratch everything, ignore all that, ignore all of that, ignore everything,
  clear everything, clear all that, clear it all, reset everything, wipe everything, wipe all that, wipe it all, erase everything, cancel everything, wipe the slate, take it from the top, again from scratch, over from scratch, back to square one, never mind all that, nevermind all that,
  completely different search, totally different search, different search altogether, scrap that completely, scrap that totally, whole new search, whole different search, new request, different request, separate search, another search,
  scrap the lot, forget the lot, bin all that, bin everything, ditch all that, ditch everything, disregard all that, disregard everything, back to the drawing board
other_needs: >-
  the rest, the others, other two, other things, other stuff, other needs, other requirements, both of those, both of them, those two, what i said before, what i said earlier,
  everything else, anything else, nothing else
sole_need: >-
  only thing that matters, only thing that really matters, only thing that counts, only thing i care, only thing i really care, only thing i need, only thing i want,
  only care, only cares, only priority, only requirement, all i care, all i really care, all that matters, all that really matters, just care, nothing else matters, and nothing else

# What multiplies the budget.
price_factors:
  0.5: halve, in half, by half, half that, half of that, half the budget, half my budget
  2: double, twice that, twice the budget, twice my budget, twice as much
  3: triple

# Words that only say that the product must suit something: "it has to run on that".
fitting: work, works, working, run, runs, compatible, support, supports, carrier, provider, network, wireless, mobile, sim, plan, service, customer

# These words, and those of these classes, are signs that an aspect near them may be other than simply wanted.
turning_words: >-
  instead, rather, than, swap, replace, switch from, give up, given up, drop the, take out, take the, off, drop, delete, leave, keep the, keep your, beside, besides, the point, waste, lost on, less about, less so,
  the least, matters least, the last thing, matters little, low priority, expense of, cost of, over, before, above, ahead, trumps, beats, matters more, more important, care more, especially,
  everything, rank, sort, even if, even though, who cares, screw, to hell, already, separate, a real, a proper, actual, dedicated, pc, console, laptop, tablet, quit, stopped, can be, could be, might as well, least of, last of my, used to be, pitch, spiel, plenty of, bangs on, goes on,
  can go, can suffer, is fine, is ok, ok with, fine with, live with, put up with, settle for, will do, overkill, moot, average, priority, everyone, wait, teach, spare me, for all i, unlimited, open, flexible, regardless, damned, i said, at first
turning_classes: not, forget, idle, refuse, top, only, except, other

# What the encoder reads in place of a mention, so that what it learns holds for any category.
masks: {brand: Sony, group: Sony, aspect: comfort, fault: noise, noun: model, number: "300"}

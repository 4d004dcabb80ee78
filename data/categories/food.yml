name: food
noun: product
plural: products
synonyms: [food, snack, drink, item, stuff]

aspects:
  taste:
    label: Taste
    keywords: [tast*, flavor*, flavour*, delicious, yummy, yum, bland, aftertaste, disgusting, scrumptious, inedible]
    hints: [bitter, sour, salty, spicy, rich, gross, savory, watery]
    praise: [it tastes delicious, full of flavour, rich and smooth with no bitterness, the best I have ever tasted,
      perfectly seasoned, so yummy that I finished the bag, tastes homemade, no aftertaste at all]
    complaints: [it tastes awful, bland and watery, a chemical aftertaste, far too salty, bitter and burnt,
      hardly any flavour, I had to spit it out, it tastes artificial]
    asks: [something tasty, great flavour, it has to taste good, delicious, rich and bold, not bland, no aftertaste,
      full of flavor]
  texture:
    label: Texture
    keywords: [texture*, crunch*, crisp*, chewy, creamy, soggy, mushy, gritty, chalky, rubbery, consistency, crumbly]
    hints: [soft, hard, dry, moist, smooth, thick, tender, tough]
    not_about: [hard to]
    praise: [the texture is perfect, nice and crunchy, soft and chewy, smooth and creamy, moist and tender,
      light and crisp, it melts in the mouth, a good thick consistency]
    complaints: [the texture is unpleasant, dry and crumbly, hard as a rock, it turns to mush, gritty and chalky,
      tough and rubbery, it is soggy, thin and runny]
    asks: [something crunchy, a good texture, soft and chewy, creamy, crispy, not dry, smooth, nothing gritty]
  freshness:
    label: Freshness
    keywords: [fresh, freshness, fresher, stale, expir*, rancid, mold*, mould*, spoiled, rotten, shelf life, best by|before]
    hints: [old, keeps]
    not_about: [year|years|month|months old, old fashioned]
    praise: [it was very fresh, tastes freshly made, stays fresh for weeks, a long date on the pack,
      fresher than at the supermarket, it keeps well, always fresh, freshly roasted]
    complaints: [it was stale, already past its date, it smelled rancid, there was mould on it, tastes old,
      it spoiled within days, about to expire, dried out from age]
    asks: [something fresh, stays fresh, a long shelf life, not stale, freshly made, keeps well, freshness matters,
      good for storing]
  health:
    label: Healthiness
    keywords: [health*, unhealthy, nutriti*, calorie*, ingredients, preservative*, additive*, wholesome, low fat|carb|sugar|sodium,
      corn syrup, all natural]
    hints: [organic, natural, protein, fiber, fibre, sodium, diet, vitamin*, artificial, gluten]
    praise: [a healthy snack, only natural ingredients, low in calories, plenty of protein and fibre, no additives,
      it fits my diet, wholesome and nutritious, a short clean label]
    complaints: [it is not healthy at all, full of additives, loaded with sodium, too many calories, mostly cheap filler,
      it upset my stomach, artificial ingredients, no nutrition in it]
    asks: [something healthy, natural ingredients, low calorie, high in protein, good for a diet, no additives,
      nutritious, clean ingredients]
  sweetness:
    label: Sweetness
    keywords: [sweetness, too|overly|slightly|lightly|very|perfectly sweet, sugary, sweetener*, sweet enough, cloying]
    hints: [sweet, sugar]
    not_about: [sweet potato*]
    praise: [just the right sweetness, not too sweet, lightly sweetened, sweet enough without sugar,
      it satisfies my sweet tooth, naturally sweet, the sweetness is well balanced, pleasantly sweet]
    complaints: [far too sweet, sickly and sugary, not sweet enough, the sweetener is overpowering, it is cloying,
      like eating pure sugar, I had to add sugar, so sweet that my teeth hurt]
    asks: [not too sweet, the right sweetness, lightly sweet, nothing sugary, for a sweet tooth, balanced sweetness,
      not cloying, naturally sweet]
    relative_to_price: false
  aroma:
    label: Aroma
    keywords: [aroma*, smell*, scent*, fragran*, odor*, odour*, stink*]
    praise: [it smells wonderful, a rich aroma, the scent fills the kitchen, very fragrant, no bad odour,
      it smells fresh, a lovely smell on opening, the aroma is inviting]
    complaints: [it smells bad, a strange odour, it stinks, hardly any aroma, smells of chemicals,
      the scent is overpowering, a musty smell, it smells burnt]
    asks: [smells good, a rich aroma, fragrant, a nice scent, no strong smell, aromatic, a pleasant smell, not smelly]
  convenience:
    label: Convenience
    keywords: [convenien*, easy|quick|simple|hard to make|prepare|cook|mix|use|open, on the go, dissolv*]
    hints: [easy, quick, handy, microwave*, messy, minutes]
    praise: [quick and easy to make, ready in two minutes, handy for lunch boxes, great on the go, it dissolves at once,
      no mess, just add water, very convenient]
    complaints: [it takes too long to prepare, hard to open, it makes a mess, it clumps and will not dissolve,
      the directions are wrong, fiddly to make, it sticks to the pan, too much work]
    asks: [quick to make, easy to prepare, good on the go, convenient, ready in minutes, for a lunch box, no cooking,
      no mess]
    relative_to_price: false
  packaging:
    label: Packaging
    keywords: [packaging, packaged, resealable, dented, crushed, leak*, individually wrapped]
    hints: [package, seal*, wrapper*, container, lid, packed]
    praise: [it is well packaged, the bag reseals, each one is wrapped, a sturdy tin, nothing was broken,
      tightly sealed, pretty enough for a gift, the lid closes well]
    complaints: [the packaging is poor, the cans were dented, crushed to crumbs, the bottle leaked, the seal was broken,
      the bag splits, too much plastic, it cannot be closed again]
    asks: [good packaging, a resealable bag, individually wrapped, well packed, nice enough for a gift, does not leak,
      a sturdy container, well sealed]
    relative_to_price: false
  value:
    label: Value
    keywords: [value, for the price|money, bargain, overpriced, pricey, worth ~ money|price|penny, waste of money, affordable,
      good|great|fair|reasonable|best price|deal, cheaper than]
    hints: [price*, worth, money, deal, expensive, cost*]
    praise: [great value for the money, cheaper than in the shops, a generous amount for the price, worth every penny,
      a little goes a long way, a good deal in bulk, fairly priced, a bargain]
    complaints: [not worth the price, it is overpriced, a tiny amount for the money, half the price at my local shop,
      a waste of money, the price keeps rising, too expensive, poor value]
    asks: [good value for money, a good deal, worth the price, a lot for the money, economical, a bargain,
      fairly priced, not overpriced]
    relative_to_price: false

off_topic: [seller*, vendor*, courier, shipping, shipment, delivery, refund*, customer service]

specs:
  gluten: {label: gluten, kind: choice, choices: {gluten-free: [gluten free]}}
  farming: {label: farming, kind: choice, choices: {organic: [organic]}}

# Flavours stay apart, as owners judge each on its own. Pack sizes are one product.
naming:
  variants: ['(pack|case|box|set) of \d+', '\d+(\.\d+)?[ -]?(fl\.? ?)?(ounces?|oz|pounds?|lbs?|k?g|grams?|ml|l|count|ct|pack)\.?',
    'bags?', 'box(es)?', 'cans?', 'jars?', 'bottles?', 'packages?', 'pouch(es)?', 'tins?']

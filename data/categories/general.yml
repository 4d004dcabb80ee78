# For any product. `vouch category suggest REVIEWS` drafts a closer fit.
name: general
noun: product
plural: products
synonyms: [item, thing, unit]

aspects:
  quality:
    label: Quality
    keywords: [quality, well|poorly|cheaply|badly|nicely|solidly made|built|constructed, craftsmanship, workmanship,
      construction, materials, flimsy, feels|felt|looks cheap|solid|premium, defect*]
    hints: [solid, material, plastic*, cheap, finish, junk, build]
    praise: [the quality is excellent, it is very well made, feels solid in the hand, the materials are first rate,
      built with real care, the finish is flawless, better made than I expected, nothing about it feels cheap]
    complaints: [the quality is poor, it feels cheap and flimsy, thin plastic that bends, it was badly put together,
      the finish is rough, mine was defective, it is junk, not as well made as it used to be]
    asks: [good quality, something well made, high quality materials, solid construction, nothing flimsy,
      properly built, a premium feel, not cheap junk]
  durability:
    label: Durability
    keywords: [durab*, sturdy, rugged, long lasting, holds|held|holding up, fell|falls|falling apart, wore|wears|worn out,
      built to last, like a tank, broke, still going strong]
    hints: [last, lasts, lasted, break*, broken, tough, crack*, snapped, tore, ripped, rust*]
    not_about: [last time|week|month|year|night, at last]
    praise: [it is sturdy and durable, still like new after two years, it has held up to daily use, survived many drops,
      built to last, it takes a beating, they last a long time, no sign of wear]
    complaints: [it broke after a week, fell apart in a month, wore out quickly, it snapped on first use,
      it did not last, cracked with light use, it is fragile, started to rust]
    asks: [something durable, one that lasts, built to last, sturdy and tough, it must not break easily,
      can take a beating, will hold up for years, long lasting]
  performance:
    label: Performance
    keywords: [perform*, effective*, ineffective, reliab*, unreliable, does|did|gets the job, stopped|quit working,
      works|worked|work well|great|perfectly|fine|flawlessly|poorly, not|doesnt|didnt|never work|worked, works as advertised|expected]
    hints: [works, worked, results, powerful, useless, function*]
    praise: [it works perfectly, does the job very well, works every time, it is very effective, I got great results,
      completely reliable, does exactly what it should, it outperforms my old one]
    complaints: [it does not work, it stopped working, works only some of the time, it made no difference,
      the results are poor, too weak to do the job, it is unreliable, useless for its purpose]
    asks: [one that works well, something reliable, good performance, it has to be effective, gets the job done,
      dependable, good results, works every time]
  ease_of_use:
    label: Ease of use
    keywords: [easy|simple|hard|difficult|tricky to use|install|assemble|clean|set|operate|adjust|apply|open, user friendly,
      intuitive, ease of use, instructions, setup, fiddly]
    hints: [easy, simple, complicated, confusing, difficult, convenient, straightforward]
    praise: [it is easy to use, setup took two minutes, the instructions are clear, simple to put together,
      anyone can work it, easy to clean, very convenient, the controls are intuitive]
    complaints: [it is hard to use, setup was a nightmare, the instructions are confusing, difficult to assemble,
      fiddly to adjust, a pain to clean, too complicated, I could not figure it out]
    asks: [easy to use, something simple, good for a beginner, easy to set up, nothing complicated, user friendly,
      quick to install, no learning curve]
    relative_to_price: false
  comfort:
    label: Comfort
    keywords: [comfort*, uncomfortable, comfy, ergonomic*, cozy, itchy]
    hints: [soft, padd*, hurts, stiff, cushion*]
    praise: [it is very comfortable, comfy for hours, soft against the skin, well padded, it feels good to hold,
      I forget that I am wearing it, the shape is ergonomic, no aches after a long day]
    complaints: [it is uncomfortable, it hurts after an hour, stiff and scratchy, it digs in, not enough padding,
      awkward to hold, it rubs my skin, it gave me a sore back]
    asks: [something comfortable, comfy for long use, soft, ergonomic, good to wear all day, well padded,
      comfort matters most, one that does not hurt]
  size:
    label: Size and fit
    keywords: [size, sizing, compact, portable, lightweight, bulky, too big|small|large|tight|loose|heavy|short, runs small|large|big,
      fits|fit perfectly|well|great|nicely, perfect|good|great|poor|snug fit]
    hints: [fit, fits, heavy, small*, big*, weight, tiny]
    praise: [the size is just right, it fits perfectly, compact and light, true to size, easy to carry around,
      takes up little room, a snug fit, small enough for my bag]
    complaints: [it is too small, much bigger than I expected, it does not fit, heavy and bulky, the sizing is off,
      too tight, it takes up too much room, runs large]
    asks: [something compact, a good fit, light to carry, true to size, portable, not bulky, small and light, good for travel]
    relative_to_price: false
  looks:
    label: Looks
    keywords: [stylish, attractive, ugly, gorgeous, sleek, elegant, appearance, good looking,
      looks|look|looked great|good|nice|beautiful|awful|bad|amazing|cool]
    hints: [design, color*, colour*, beautiful, cute, style, looks]
    praise: [it looks great, a sleek design, the colour is gorgeous, I get compliments on it, even nicer in person,
      very stylish, simple and elegant, it looks expensive]
    complaints: [it is ugly, the colour is dull, it looks tacky, the design is dated, looks worse in person,
      an eyesore, the colour is not as shown, it looks like a toy]
    asks: [one that looks good, something stylish, a nice design, attractive, sleek and modern, pretty colours,
      elegant, not ugly]
    relative_to_price: false
  value:
    label: Value
    keywords: [value, for the price|money|cost, bargain, overpriced, bang for, worth ~ money|price|penny|cost, waste of money,
      affordable, inexpensive, rip off, ripoff, good|great|fair|reasonable|low|excellent price|deal]
    hints: [price*, worth, money, deal, expensive, cost*]
    praise: [great value for the money, worth every penny, you cannot beat the price, a real bargain,
      as good as ones that cost twice as much, very fairly priced, a lot for what you pay, money well spent]
    complaints: [not worth the price, it is overpriced, a waste of money, too expensive for what it is,
      I expected more at this price, there are better ones for less, a rip off, poor value]
    asks: [good value for money, best bang for the buck, worth the price, a bargain, a good deal, fairly priced,
      the most for my money, not overpriced]
    relative_to_price: false

off_topic: [seller*, vendor*, courier, shipping, shipped, shipment, delivery, refund*, came ~ on time, arrived ~ late|early|quickly|time]

naming:
  colours: [black, white, gray, grey, silver, gold, blue, red, green, yellow, purple, pink, orange, brown, beige, navy, teal]
  shades: [dark, light, matte, rose, space]
  variants: ['x{0,3}[sl]', m, small, medium, '(x-|extra )?large', size, 'colou?r', 'pack of \d+', '\d+[ -]?(pack|count|ct)',
    '\d+ ?[gt]b', renewed, refurbished]

name: phones
noun: phone
plural: phones
synonyms: [smartphone, cellphone, cell, mobile, handset, device, phablet]

aspects:
  camera:
    label: Camera
    keywords: [camera*, cam, cams, camara*, camra, photos, photograph*, selfie*, portrait mode, night sight|mode, bokeh,
      autofocus, shutter, megapixel*, wide angle, image|video stabiliz*, photo|pic quality, video record*,
      take|takes|took|taking ~ picture*|pic|pics|photo|shots|video|videos, pictures|pics ~ come|came|turn|turned out,
      pictures|pics are|look, low light]
    hints: [picture*, pic, pics, photo, shots, video, videos, images, zoom*, lens*, focus*, picture quality]
    not_about: [camera|cam button|bump|hole|cutout|key, in|on|like|as|see|per the picture*|photo*|pic|pics|image*, as pictured,
      google photos, attached ~ photo*|picture*|pic*, see ~ photos|pictures|pics, transfer* ~ photos|pictures,
      store|storing|storage|space|lost|lose ~ photos|pictures, send|sending|receive|receiving ~ photos|picture*|pics,
      picture messag*, watch* ~ video*, video call*|chat*]
    praise: [the camera is excellent, takes sharp and detailed photos even at night, pictures come out crisp with true colors,
      the video it records is steady and clear, the zoom is impressive, it focuses quickly, my shots look professional,
      great picture quality]
    complaints: [the camera is poor, pictures come out blurry and grainy, it cannot focus, photos in dim light are noisy,
      videos I record are shaky and washed out, the camera is slow to take a shot, the camera is mediocre at best]
    asks: [good camera, I take a lot of photos]
  battery:
    label: Battery
    keywords: [batter*, batery, battry, bateria, batería, batt, recharg*, screen on time, sot, standby time,
      fast|quick|rapid|turbo|dash|warp|slow|wireless charg*, charges|charging|charge|charged ~ fast|faster|quick*|slow*|rapidly,
      hold*|held|keep*|lose*|losing ~ charge, stay*|stayed charged, single|one|full charge, between charges,
      lasts|lasted|lasting|last me|for|all|about|over|almost|a|the|me|two|2|three|3 ~ day|days|hours|hrs, lasts all|two|2|three|3 day|days,
      wont|not|doesnt|didnt|stopped|stops|quit charge|charging, charge ~ twice|times|every|daily|once|constantly,
      without charging, die|dies|dead ~ noon|lunch*|midday|afternoon|hours|quickly|fast]
    hints: [charge, charges, charged, charging, lasts, drain*, dies, discharg*, juice, backup, power bank, all day, whole day]
    not_about: [battery cover|door, charging cable*|cord*|block|brick|adapter*|pad|dock|plug, charged me|us, charge me|us,
      restocking charge, free of charge, in charge]
    praise: [the battery life is excellent, lasts two days on one charge, it charges quickly, still has half left at bedtime,
      easily gets me through a whole day of heavy use, I only plug it in every other night, goes from empty to full in an hour,
      the battery does not drain, I never worry about running out of power]
    complaints: [the battery drains fast, I have to charge it twice a day, it does not hold a charge, it is dead by lunchtime,
      takes forever to charge, barely makes it through half a day, I have to carry a power bank, the battery could be better,
      loses thirty percent overnight, needs a top up by the afternoon]
    asks: [long battery life, fast charging]
  gaming:
    label: Gaming
    keywords: [gaming, games, gamer*, gameplay, pubg, fortnite, call of duty, cod mobile, asphalt, genshin, minecraft, roblox,
      pokemon, pokémon, candy crush, clash of|royale, free fire, bgmi, emulator*, mobile legends, play*|run* ~ game]
    hints: [game, fps, graphics, frame rate*, gpu]
    not_about: [game changer|changing, in|up|upped the|their|its game, playing games with, game over]
    praise: [games run smoothly on high settings, plays every game I throw at it without lag, it is great for gaming,
      steady frame rate in demanding games]
    complaints: [games lag and stutter, it gets hot and drops frames when I play, it cannot handle heavy games,
      I have to turn the graphics down to low]
    asks: [good for gaming]
  performance:
    label: Performance
    keywords: [performance, performs, lag, lags, laggy, lagging, lagged, snappy, sluggish, speedy, zippy, processor, cpu, freez*, froze*,
      multitask*, multi task*, stutter*, slowdown*, slow|slows|slowed|slowing down, run|runs|running|ran ~ smooth*|fast|slow*|quick*,
      phone|device|its|it ~ is|very|so|super|really fast|slow|responsive|smooth, fast|slow|responsive phone|device|smartphone,
      app|apps ~ crash*|load*|open|opens, blazing|lightning fast]
    hints: [fast, faster, fastest, slow, slower, slowly, slowest, slowness, speed, smooth*, responsive*, crash*, quick, hangs, glitch*,
      powerful, snapdragon]
    not_about: [data|internet|network|download|lte|4g|wifi speed*, speed dial*, hangs up, quick start|settings|review,
      fingerprint|finger|face ~ fast|slow|quick|responsive, fast|slow|quick fingerprint|finger|face|internet|data, slow motion|mo,
      fast forward, freezing cold|weather, smooth transition|transaction]
    praise: [the phone is fast and responsive, no lag at all, apps open instantly, everything runs smoothly, very fast,
      switches between apps without a hitch, it never slows down or freezes, plenty of speed and power]
    complaints: [the phone is slow and keeps freezing, apps take forever to load, it lags when I type, very slow,
      apps crash all the time, it hangs and I have to restart it, struggles with more than two apps open]
    asks: [fast and smooth]
  display:
    label: Display
    keywords: [screen, screens, display, touchscreen, amoled, oled, lcd, pantalla, brightness, refresh rate, viewing angle*, burn in,
      dead pixel*]
    hints: [bright, brighter, resolution, colors, colours, sunlight, vivid, vibrant, dim]
    not_about: [home|lock|split|call|loading|boot|start|setup|settings|main screen*, screen shot*|saver|record*|mirror*|lock|time|call*,
      in|under|on screen|display finger*, always on display, to|not|doesnt|wont|will display, on|off|from|across|of|to|at the screen,
      fingerprint* ~ screen|display]
    praise: [the screen is bright and sharp, colors are vivid and blacks are deep, easy to read in direct sunlight,
      movies look gorgeous on it, big beautiful display with high resolution]
    complaints: [the screen is dim and washed out, I cannot see anything outdoors, the resolution is low and text looks fuzzy,
      the touch screen does not respond, there is a green line down the display, the screen flickers]
    asks: [a big bright screen]
  audio:
    label: Audio
    keywords: [speaker*, loudspeaker*, audio, sound, volume, earpiece, ear piece, dolby, tinny, sonido, loud enough]
    hints: [loud, louder, music, hear, sounds, bass, muffled, microphone, mic, stereo, quiet, ringer]
    not_about: [volume button*|rocker*|key*|up|down, sound|sounds like, may|might sound, sounds|sound too good, bluetooth speaker*,
      audio jack|books, hear back|from|about, sound investment|purchase|choice]
    praise: [the speakers are loud and clear, music sounds rich with good bass, it is plenty loud, I can hear everything clearly]
    complaints: [the sound is tinny and too quiet, I can barely hear it even at full volume, the speaker crackles,
      voices are muffled and distorted, people cannot hear me through the microphone]
    asks: [good speakers]
  durability:
    label: Durability
    keywords: [durab*, sturdy, sturdier, rugged, waterproof*, water proof*|resist*|damage*, fragile, flimsy, indestructible, shatter*,
      build quality, well built|made, built like|well|solid*, solid build|construction, solidly built, cheaply made|built,
      dropped|drop|dropping it|mine, dropped|dropping the|this|my phone, surviv*, take*|took a beating|licking,
      screen|glass|display|back ~ crack*|broke|broken|breaks, crack*|broke|broken ~ screen|glass|display,
      scratch*|crack*|break* ~ easily|easy, held|holds|holding up]
    hints: [drop, drops, dropped, crack*, broke, breaks, tough, water, fell, toilet, pool, abuse]
    not_about: [price drop*, drop* the price, durable battery, battery ~ durable, battery ~ holds|held|holding up, break the bank,
      water|tear|dew drop notch]
    praise: [dropped it many times and it survived, fell on concrete without a scratch, it went in the pool and still works,
      it is tough and solidly built, not a crack after two years of abuse]
    complaints: [it cracked after one small drop, the glass shattered from a short fall, a little water killed it,
      it broke within a month, feels flimsy and scratches easily]
    asks: [something that survives drops and water]
  signal:
    label: Signal
    keywords: [signal, signals, reception, call quality|clarity, voice quality|clarity, antenna, drop|drops|dropped|dropping ~ call|calls,
      calls|call ~ drop|drops|dropped|dropping, calls are|were|sound ~ clear, clear calls, lose*|losing|lost ~ service|connection|network,
      no service, full|no|one|more|fewer bar|bars]
    hints: [calls, bars, coverage, connectivity, connection, network]
    not_about: [notification|status|search|navigation bar*, warranty|insurance coverage]
    praise: [reception is strong and calls are clear, I get full bars where I had none, never drops a call,
      holds a connection out in the country, coverage is great everywhere I go]
    complaints: [it loses signal and drops calls, I get no bars indoors, calls cut in and out, the connection keeps dropping,
      coverage is weak and spotty]
    asks: [good reception]
    relative_to_price: false
  ease_of_use:
    label: Ease of use
    keywords: [user friendly, intuitive, unintuitive, ease of use, learning curve,
      easy|easier|simple|hard|harder|difficult|complicated|confusing to use|navigate|learn|understand|operate|figure|set|setup,
      easy|simple setup|set|interface|menu*|navigation, setup|interface|menu|menus ~ easy|simple|confusing|breeze|complicated]
    hints: [easy, simple, simplicity, complicated, confusing, straightforward, figure out]
    not_about: [easy to use ~ one hand*, easy return*|transaction|fix|on, simple mobile]
    praise: [it is simple and easy to use, my elderly mother figured it out right away, the menus are clear and straightforward,
      setting it up was a breeze]
    complaints: [the menus are confusing and hard to use, it is too complicated for my father, I cannot figure out how to do basic things]
    asks: [easy to use]
    relative_to_price: false
  size:
    label: Size
    keywords: [compact, lightweight, light weight, bulky, one hand|handed, single hand*, form factor, pocketable,
      fit|fits|fitting ~ pocket*|hand|hands|palm, fit|fits ~ in|into ~ pocket*|hand|hands|palm, perfect|right|good|great|nice|ideal size,
      too|bit|little|very|so heavy, phone|its ~ too big|large|wide|small, love|like the size|weight]
    hints: [size, sized, small, smaller, heavy, heavier, light, lighter, big, bigger, large, huge, weight, slim, thin, thick]
    not_about: [heavy use|usage|user*|duty|app*|load*|task*, light use|usage|user*, on the one hand, on one hand,
      screen|display|font|text|memory|storage|battery|sim size, size|sized of ~ screen|display, size|sized screen|display,
      big|bigger|large|huge|small|smaller screen|display|battery|memory|storage, notification|led|flash|blue light,
      big|huge|small deal|problem*|issue*|fan|plus|difference|upgrade|improvement|mistake|disappointment|complaint*|thing*|scratch*]
    praise: [it is compact and light, slips easily into my pocket, comfortable to hold in a small hand, the size is just right,
      thin and weighs almost nothing]
    complaints: [it is too big and heavy, it does not fit in my pocket, my thumb cannot reach across it, thick and heavy like a brick,
      bigger than I would like]
    asks: [a small light phone]
    relative_to_price: false
  value:
    label: Value
    keywords: [value, for|at the|this|its|that price|money|cost, bargain, overpriced, over priced, bang for, affordable, pricey, a steal,
      worth ~ money|price|penny|cost|cent|dollar, worth it, waste|wasted ~ money, price point,
      great|good|excellent|amazing|fair|reasonable|unbeatable|awesome|nice|best|perfect price|deal, half|third|fraction ~ price|cost,
      too expensive]
    hints: [price, priced, worth, expensive, inexpensive, cost]
    not_about: [resale value, worth noting|mentioning, a great|good deal of]
    praise: [great value for the money, you get a lot for what you pay, the price is unbeatable, worth every penny]
    complaints: [not worth the price, far too expensive for what it is, a waste of money]
    asks: [good value for money]
    relative_to_price: false

off_topic: [seller*, vendor*, supplier, reseller, merchant, courier, shipping, shipped, shipment, delivery, delivered, arriv*, packag*, packing,
  refund*, customer service|support|care, tech support, warranty, restocking, transaction, listing, description,
  fast|quick|slow service|response|reply|replies|ship, came|come|comes ~ fast|quick*|early, came|comes with ~ scratch*|crack*|dent*|percent,
  scratches|scratch|scuffs|scuff|marks ~ on ~ screen|display, battery health, mint|pristine|perfect|excellent|good|great condition,
  screen protector*|guard|cover*|film, protector*, tempered glass, charger, chargers, cable, cables, cord, adapter, earbuds, holster,
  otterbox, the|a|this|included|free|clear|silicone case|cover, cases]

brands:
  acer: {name: Acer}
  alcatel: {name: Alcatel}
  apple: {name: Apple, aliases: [iphone]}
  asus: {name: ASUS, aliases: [zenfone, rog]}
  blackberry: {name: BlackBerry}
  blackview: {name: Blackview}
  blu: {name: BLU}
  cat: {name: Cat, aliases: [caterpillar], common_word: true}
  doogee: {name: Doogee}
  doro: {name: Doro}
  fairphone: {name: Fairphone}
  google: {name: Google, aliases: [pixel, nexus]}
  honor: {name: Honor, common_word: true}
  htc: {name: HTC}
  huawei: {name: Huawei}
  infinix: {name: Infinix}
  iqoo: {name: iQOO}
  itel: {name: itel}
  kyocera: {name: Kyocera}
  lava: {name: Lava, common_word: true}
  lenovo: {name: Lenovo}
  lg: {name: LG}
  meizu: {name: Meizu}
  micromax: {name: Micromax}
  microsoft: {name: Microsoft}
  motorola: {name: Motorola, aliases: [moto, razr]}
  nokia: {name: Nokia, aliases: [lumia]}
  nothing: {name: Nothing, aliases: [cmf], common_word: true}
  nubia: {name: Nubia, aliases: [redmagic, red magic]}
  oneplus: {name: OnePlus, aliases: [one plus, nord]}
  oppo: {name: Oppo}
  oukitel: {name: Oukitel}
  razer: {name: Razer}
  realme: {name: Realme, aliases: [narzo]}
  samsung: {name: Samsung, aliases: [galaxy]}
  sony: {name: Sony, aliases: [xperia]}
  tcl: {name: TCL}
  tecno: {name: Tecno}
  ulefone: {name: Ulefone}
  umidigi: {name: Umidigi}
  vivo: {name: Vivo}
  xiaomi: {name: Xiaomi, aliases: [redmi, poco, pocophone, mi]}
  zte: {name: ZTE}

specs:
  storage:
    label: storage
    names: [rom, internal storage, internal memory, capacity]
    kind: amount
    unit: GB
    units: {tb: 1024, mb: 0.001}
    plausible: [0.004, 2048]
    ignore:
      - '(expandable|up ?to|supports?)\W+(\w+\W+){0,3}?\d+ ?[gt]b'
      - '\d+ ?[gt]b\W{0,2}(\w+ )?(micro ?sd|sd|tf|memory card|card|bundle|of data|data)\w*'
      - '(?<![\d.])[\d.]+ ?[gm]b? (of )?ram\b(?!:? ?[\d.]+ ?[gm]b,? rom)'
    patterns:
      - '\b(\d+) ?(gb|tb|mb) (?:of )?(?:rom|storage|internal)'
      - '(?<![\d.])(?<!ram )(\d+)[ -]?(gb|tb)\b'
      - '\b(16|32|64|128|256|512)g\b'
  ram:
    label: RAM
    names: [memory]
    kind: amount
    unit: GB
    units: {mb: 0.001}
    plausible: [0.004, 24]
    patterns:
      - '\bram:? ?([\d.]+) ?(gb|mb)\W+rom'
      - '(?<![\d.])([\d.]+) ?(gb|mb|g)? (?:of )?ram\b'
      - '\bram:? ?([\d.]+) ?(gb|mb)'
      - '\b(?:16|32|64|128|256|512) ?(?:gb)?(?: rom| storage)? ?[/+,] ?([1-468]|12) ?gb\b'
      - '\b([1-468]|12) ?(?:gb ?[/+, ]|[/+]) ?(?:16|32|64|128|256|512) ?gb\b'
  screen_size:
    label: screen
    names: [display, display size]
    kind: amount
    unit: inch
    plausible: [1, 8.5]
    patterns: ['(?<![\d.])(\d(?:\.\d\d?)?)[ -]?(?:["”″'']|inch|in\b)']
  battery_size:
    label: battery
    names: [battery capacity]
    kind: amount
    unit: mAh
    plausible: [300, 30000]
    patterns: ['\b(\d[\d,]{2,5}) ?mah']
  network:
    label: network
    kind: choice
    ignore: ['\b(no|not|non)[ -]5g', '5g (capable|wi-?fi|(moto )?mod)', '2\.4g\W+5g']
    choices: {5G: [5g]}
  sim: {label: SIM, kind: choice, choices: {dual SIM: [dual sim, dual-sim, duos]}}
  condition:
    label: condition
    kind: choice
    default: new
    choices: {refurbished: [refurbished, renewed, used, pre-owned, preowned, refurb, second hand, open box], new: [new]}
  carrier:
    label: carrier
    kind: choice
    ignore: ['\b(no|not)( for| compatible with)?( (cdma|verizon|sprint|or|and|unlocked)\b[/,]?)+']
    choices:
      unlocked: [unlocked, sim free, sim-free]
      Verizon: [verizon]
      AT&T: [at&t, att]
      T-Mobile: [t-mobile, tmobile]
      Sprint: [sprint]

naming:
  by_model: true
  colours: [black, white, gray, grey, silver, gold, golden, blue, red, green, yellow, purple, pink, orange, brown, violet,
    cyan, teal, navy, coral, lavender, lilac, mint, cream, beige, bronze, copper, burgundy, charcoal, graphite, titanium,
    platinum, indigo, midnight, starlight, obsidian, onyx, sapphire, twilight, aurora]
  shades: [rose, space, jet, matte, just, quite, very, really, clearly, kinda, not, dark, deep, light, pearl, prism,
    phantom, cosmic, mystic, arctic, orchid, maple, sunrise, sunset, ocean, marine, pacific, sierra, alpine, forest,
    glacier, frost, frosted, mirror, ceramic, lunar, meteor, slate, steel, royal, ruby, emerald, blush, fine, super,
    electric, ice, starry, awesome, aura, champagne, carbon, sky, cloud, natural, desert, stellar, moonlight, storm]
  variants: ['\d+(\.\d+)?[ -]?[gtm]b', '(16|32|64|128|256|512)g', '\d+[/+]\d+( ?gb?)?', '(factory |fully )?unlocked',
    locked, 'sim.free', verizon, 'at ?& ?t', att, 't.?mobile', sprint, boost, cricket, 'metro ?pcs', tracfone,
    'net ?10', straight talk, virgin, 'u\.?s\.? cellular', total wireless, simple mobile, 'pre.?paid', gophone, 'no.contract',
    renewed, refurbished, certified, used, 'pre.?owned', open box, 'grade [abc]', '(brand )?new',
    '(dual|single|hybrid|triple).?sim', duos, ds]
  details: ['\d+(\.\d+)?[ -]?(["”″'']|inch\w*|mp|mah|ghz|hz|w\b)', '\d\.\d+ ?in', '[234]g', lte, volte, gsm, cdma,
    'ip\d\d', '(smart|cell|cellular|mobile|flip(?= phone)|feature) ?phones?', 'phones?', cell, cellular, mobile,
    android, windows, ios, w/, with, for, by, and, factory, international, global, 'u\.?s\.?a?', latin, version,
    '(dual|quad|octa|triple).?(core|band|camera)', camera, 'touch ?screen', display, screen, amoled, qwerty, slider,
    rugged, waterproof, foldable, wireless, 'wi-?fi', bluetooth, carrier, gaming, ram, rom, 'no', only, bundle,
    edition, accessory, hisilicon, snapdragon, '\d+-bit', at]
  modifiers: [plus, pro, 'max+', mini, lite, ultra, xl, se, fe, edge, active, sport, play, power, force, prime, neo,
    core, compact, premium, performance, note, fold, flip, zoom, turbo, stylus, go, gt, star, fusion, air, 5g, '[a-z]', 'i{2,3}',
    iv]
  optional: [galaxy, moto, xperia, lumia, droid, ericsson]
  editions: ['\d(st|nd|rd|th) Gen', '20[012]\d(?![ -]?(mah|x|p\b|\d))']
  part_numbers: ['(sm|gt|sgh|sch|sph|rm|ta)-\w+(-\w+)*', '[a-z]{3}-(l|al|tl|ul)\w{1,3}', '[a-z]{1,5}\d{3,}\w*(-\w+)*',
    '(?=\w*\d{4})\w{10,}']
  rewrites:
    '(?<=[a-z\d])(?<![gtm]b)(?<!mp)(?<!hd)\+(?!\w)( plus\b)?': ' Plus'
    '\b(\d(?:st|nd|rd|th))[ -]gen(?:eration|\.)?': '\1 Gen'
    '\b(iphone|pixel|note|fold|flip|reno|mate|zenfone|redmi|nord)(?=\d)': '\1 '
    '^(\s*[\[(][^\])]*(deal|new|sale)[^\])]*[\])])+|\bgoogle play\b': ''
    '\bnokia ta ?-? ?\d{4} ?/': 'Nokia '
    '\bta (\d{4})\b': 'TA-\1'
    '\bexperia\b': Xperia
    '\bgs(\d)\b': 'Galaxy S\1'
    '\bz flip\b(?! ?\d)': Z_Flip
    '\bmotorola ([gez]\d)': 'Motorola Moto \1'
    '\b(moto z\d?(?: play| force)?) droid( edition)?\b': '\1'
    '\bi ?phone\b': iPhone
    '\bone plus\b': OnePlus
    '\b(iphone \d+) ?s\b': '\1s'
    '\biphone xs\b': iPhone XS
    '\biphone xr\b': iPhone XR
    '\biphone se\W{1,2}(2|2020|2nd Gen)\b': iPhone SE 2nd Gen
    '\biphone se\W{1,2}(3|2022|3rd Gen)\b': iPhone SE 3rd Gen
    '\bpixel phone\b': Pixel
    '\bnothing phone ?\(?(\d+a?)\)?': 'Nothing Phone_\1'
    '(?<=[a-z]) \(([a-z]\d)\)': ' \1'
    '\b(rog|razer|cmf) phone\b': '\1_Phone'
    '\bhuawei honor\b': Honor
    '\b(microsoft|nokia mobile) (?=nokia|lumia)': ''
    '\b(motorola|lg|huawei|samsung)( google)? nexus\b': Google Nexus
    '\bpocophone\b': Poco
    '\b(galaxy|samsung) s ?(iii|lll)\b': '\1 S3'
    '\b(galaxy|samsung) s ?ii\b': '\1 S2'
    '\b(galaxy|samsung) s (\d)\b': '\1 S\2'
    '\bnote ii\b': Note 2
    '\bmoto g( plus| play)?\W{1,2}([4-9])th Gen': 'Moto G\2\1'
    '\bmoto ([ex])( plus| play)?\W{1,2}([4-9])th Gen': 'Moto \1\3\2'
    '\b(moto [gex](\d)(?: plus| play)?)\W{1,2}\2th Gen': '\1'
    '\W{1,2}1st Gen\b': ''
    # These were only ever sold with 5G, so naming it makes no new model.
    '\b((?:iphone \d+|(?:galaxy|samsung) s2[1-9]|pixel [5-9](?!\d))a?(?: (?:plus|pro|max|mini|ultra|fe|xl))*) 5g\b': '\1, 5G'
  other_products: [ipad, ipod, tablet, tab, mediapad, '(smart ?)?watch', 'gear (s\d?|fit\d?|vr)', buds, airpods, laptop,
    chromebook, 'hand.?held computer', costume, dummy, toy, landline, cordless, '(sd|memory) card', flash drive]
  accessories: [hotspot, router, modem, mifi, '[dw](on|in)gle', dock, '(ear|head)(phones?|buds?|sets?)', 'cases?', 'covers?',
    holster, 'protectors?', 'chargers?', 'cables?', 'adapters?', replacement, holder, mount, stylus pen, tempered glass,
    'sim (card|kit)', 'power ?bank', digitizer, battery for, speaker, moto mod, 'unlock(ing)? codes?', gift card]

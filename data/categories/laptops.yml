name: laptops
noun: laptop
plural: laptops
synonyms: [notebook, computer, machine, pc, chromebook, ultrabook, device]

aspects:
  performance:
    label: Performance
    keywords: [perform*, processor, cpu, lag, lags, laggy, snappy, sluggish, freez*, multitask*, boot*, blazing]
    hints: [fast*, slow*, speed*, smooth*, responsive, powerful, quick*, crash*]
    not_about: [fast|quick|slow shipping|delivery|charg*]
    praise: [it is very fast, boots in seconds, handles dozens of tabs with ease, no lag at all, compiles code quickly,
      video editing is smooth, plenty of power for my work, programs open at once]
    complaints: [it is painfully slow, takes minutes to boot, it freezes all the time, lags with a few tabs open,
      the processor is too weak, it crashes under load, updates bring it to a crawl, it cannot multitask]
    asks: [a fast laptop, good for programming, for video editing, powerful, handles many tabs, no lag,
      good performance, for heavy multitasking]
  battery:
    label: Battery
    keywords: [batter*, unplugged, hold*|held ~ charge, single|one|full charge, lasts|lasted ~ hours|day]
    hints: [charg*, drain*, dies, lasts]
    praise: [the battery life is excellent, lasts a whole working day, ten hours on one charge, it charges quickly,
      I leave the charger at home, gets me through all my classes, barely drains in sleep, lasts a long flight]
    complaints: [the battery drains fast, barely two hours unplugged, it must stay plugged in, it will not hold a charge,
      dead by lunch, charging is slow, it drains while asleep, far less battery life than claimed]
    asks: [long battery life, lasts all day, good battery, works for hours unplugged, fast charging,
      lasts through classes, I am rarely near a socket, for long flights]
  display:
    label: Display
    keywords: [screen, display, touchscreen, resolution, viewing angle*, backlight bleed*, oled, ips, glare]
    hints: [bright*, colors, colours, panel, dim]
    not_about: [blue screen, screen protector*]
    praise: [the screen is bright and sharp, colours are vivid and accurate, text is crisp, readable outdoors,
      wide viewing angles, films look stunning, the display is gorgeous, easy on the eyes]
    complaints: [the screen is dim, colours are washed out, poor viewing angles, too much glare, the display flickers,
      the resolution is low, it has dead pixels, light bleeds at the edges]
    asks: [a good screen, a bright display, accurate colours, for photo editing, for watching films, sharp text,
      usable outdoors, high resolution]
  keyboard:
    label: Keyboard and trackpad
    keywords: [keyboard*, keys, trackpad, touchpad, track|touch|mouse pad, typing, key travel, spacebar]
    hints: [type, key, cursor, backlit]
    praise: [the keyboard is a joy to type on, keys have good travel, the trackpad is smooth and precise,
      comfortable for long writing, the backlit keys help, gestures work well, a sensible layout, quiet firm keys]
    complaints: [the keyboard is mushy, keys stick, the touchpad is jumpy, the layout is cramped, it misses keystrokes,
      the trackpad stopped clicking, the deck flexes as I type, the cursor jumps around]
    asks: [a good keyboard, I type a lot, for writing, a precise trackpad, comfortable typing, nice keys,
      a good touchpad, for long essays]
  gaming:
    label: Gaming
    keywords: [gaming, games, gamer*, fps, frame rate*, gpu, graphics card, fortnite, minecraft]
    hints: [game, graphics]
    not_about: [game changer]
    praise: [games run smoothly on high settings, steady frame rates, it plays everything I throw at it,
      the graphics card is strong, great for gaming, no stutter in games, handles new titles, over a hundred fps]
    complaints: [games stutter, low frame rates, it cannot run modern games, only on the lowest settings,
      the graphics are too weak, not for gaming, games crash, frames drop after a while]
    asks: [good for gaming, I play a lot of games, high frame rates, runs new games, strong graphics, for a gamer,
      plays Minecraft well, smooth gameplay]
  portability:
    label: Portability
    keywords: [portab*, lightweight, light weight, bulky, weighs, weight, thin and light, easy to carry]
    ask_words: [portab*, light, lighter, lightest, lightweight, weight, thin, slim, compact, carry*, travel*, commut*, heavy, bulky]
    hints: [light, heavy, thin, slim, compact, carry*, backpack, size]
    praise: [it is thin and light, easy to carry all day, slips into my bag, great for travel, weighs next to nothing,
      fits a tray table, very portable, slim and compact]
    complaints: [it is heavy, too bulky to carry, it does not fit my backpack, thick as a brick, my shoulder aches,
      not portable, bigger than I expected, the power brick weighs a ton]
    asks: [something light, easy to carry, for travel, thin and portable, fits in a backpack, not heavy, compact,
      for commuting]
    relative_to_price: false
  durability:
    label: Build
    keywords: [durab*, sturdy, build quality, hinge*, flimsy, chassis, well|poorly|cheaply built|made, reliab*, stopped working]
    hints: [solid, plastic*, broke*, crack*, aluminum, aluminium, died]
    praise: [the build is solid, a sturdy metal body, it survived a fall, the hinge is firm, going strong after years,
      no creaks or flex, very reliable, it feels well made]
    complaints: [the hinge broke, flimsy plastic, it died after six months, the case cracked, it creaks and bends,
      the motherboard failed, cheaply built, it fell apart]
    asks: [something durable, solid build, will last for years, reliable, tough enough for a child, a metal body,
      survives travel, not flimsy]
  cooling:
    label: Heat and noise
    keywords: [overheat*, fans, fan noise, the fan, cooling, thermal*, throttl*, coil whine, runs|gets|stays|ran|got ~ hot|cool|warm]
    hints: [hot, heat, fan, quiet, silent, noisy, loud]
    not_about: [a|big|huge fan]
    praise: [it stays cool, the fans are quiet, silent in normal use, never gets hot on my lap, the cooling is good,
      no throttling, I barely hear it, only warm under load]
    complaints: [it overheats, the fan is loud, too hot for my lap, sounds like a jet engine, the fans never stop,
      it throttles quickly, an annoying whine, it shuts down from heat]
    asks: [a quiet laptop, stays cool, does not overheat, no fan noise, good cooling, silent, usable on my lap, for a library]
  audio:
    label: Audio
    keywords: [speaker*, audio, sound quality, the sound, microphone, bass]
    hints: [sound, volume, music, tinny, mic]
    praise: [the speakers are loud and clear, rich sound, music sounds great, real bass, voices are clear on calls,
      it fills the room, the microphone is good, no distortion]
    complaints: [the speakers are tinny, too quiet, the sound crackles, no bass, muffled audio,
      people cannot hear me on calls, it distorts when loud, I need headphones to hear]
    asks: [good speakers, great sound, for music, loud and clear, good audio, a clear microphone, decent bass, not tinny]
  value:
    label: Value
    keywords: [value, for the price|money, bargain, overpriced, bang for, worth ~ money|price|penny, waste of money,
      good|great|fair price|deal]
    hints: [price*, worth, money, deal, expensive]
    praise: [great value for the money, a lot of laptop for the price, worth every penny, a bargain,
      as good as dearer models, hard to beat at this price, fairly priced, money well spent]
    complaints: [not worth the price, overpriced for these specs, a waste of money, better ones cost less,
      I expected more at this price, poor value, too expensive for what it is, you pay for the logo]
    asks: [good value for money, best bang for the buck, a good deal, worth the price, the most for my money,
      a bargain, fairly priced, not overpriced]
    relative_to_price: false

off_topic: [seller*, vendor*, courier, shipping, shipped, delivery, delivered, packag*, refund*, warranty,
  customer service|support, tech support, sleeve]

brands:
  acer: {name: Acer, aliases: [aspire]}
  apple: {name: Apple, aliases: [macbook, mac]}
  asus: {name: ASUS, aliases: [zenbook, vivobook, rog]}
  dell: {name: Dell, aliases: [xps, inspiron, alienware]}
  framework: {name: Framework, common_word: true}
  gigabyte: {name: Gigabyte, common_word: true}
  google: {name: Google, aliases: [pixelbook]}
  hp: {name: HP, aliases: [hewlett packard, pavilion, elitebook]}
  huawei: {name: Huawei, aliases: [matebook]}
  lenovo: {name: Lenovo, aliases: [thinkpad, ideapad]}
  lg: {name: LG}
  microsoft: {name: Microsoft}
  msi: {name: MSI}
  razer: {name: Razer}
  samsung: {name: Samsung, aliases: [galaxy]}
  toshiba: {name: Toshiba}

specs:
  storage:
    label: storage
    kind: amount
    unit: GB
    names: [ssd, disk, hard drive]
    units: {tb: 1024}
    plausible: [16, 16384]
    ignore: ['\b\d+ ?gb (of )?(unified )?(ram|memory|(lp|g)?ddr\w*)']
    patterns: ['\b(\d+) ?(gb|tb) (?:\w+ ){0,2}?(?:ssd|hdd|emmc|storage|hard)', '\b(\d{3}|\d(?= ?tb)) ?(gb|tb)\b']
  ram:
    label: RAM
    kind: amount
    unit: GB
    names: [memory]
    plausible: [2, 128]
    patterns: ['\b(\d+) ?gb (?:of )?(?:unified )?(?:ram|memory|(?:lp)?ddr)', '\b(\d\d?) ?gb ?[/,+ ] ?\d+ ?[gt]b']
  screen_size:
    label: screen
    kind: amount
    unit: inch
    names: [display]
    plausible: [10, 19]
    patterns: ['\b(1\d(?:\.\d)?)[ -]?(?:["”″'']|inch|in\b)']
  condition:
    label: condition
    kind: choice
    default: new
    choices: {refurbished: [refurbished, renewed, used, pre-owned, open box], new: [new]}

naming:
  by_model: true
  colours: [black, white, gray, grey, silver, gold, blue, midnight, starlight, platinum, graphite]
  shades: [space, rose, natural, arctic, abyss, pure, matte]
  variants: ['\d+ ?[gt]b', renewed, refurbished, used, open box]
  details: ['(?<!surface )(?<!framework )laptops?', notebook, computer, pc, gaming, business, thin, with, for, intel, amd, core,
    ryzen, celeron, fhd, hd, 'touch(screen)?', windows, '1\d(\.\d)?[ -]?(["”″'']|inch)']
  modifiers: [pro, air, plus, max, slim, carbon, '[a-z]']
  # One name covers many laptops, which differ in size, year and processor.
  editions: ['1\d(?=(\.\d)?[ -]?(["”″'']|inch))', '20[12]\d', 'm[1-5]( pro| max)?', 'gen \d+', 'i[3579]', 'ryzen [3579]', celeron]
  accessories: ['sleeves?', 'cases?', 'bags?', backpack, 'chargers?', 'adapters?', stand, 'dock(ing)?', mouse, replacement,
    'protectors?', cooling pad, monitor]

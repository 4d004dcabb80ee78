name: phones
noun: phone
plural: phones
synonyms: [smartphone, cellphone, cell, mobile, handset, device]

aspects:
  camera:
    label: Camera
    keywords: [camera*, cam, photo*, pictures, pics, selfie*, portrait mode, night sight, night mode, zoom, lens, lenses]
    hints: [picture, pic, shots, video*, image*, focus*, low light]
    praise: [the camera is excellent, takes sharp and detailed photos even at night]
    complaints: [the camera is poor, pictures come out blurry and grainy]
    asks: [good camera, I take a lot of photos]
  battery:
    label: Battery
    keywords: [batter*, charging, charges, recharg*, screen on time]
    hints: [charge*, last*, drain*, dies]
    praise: [the battery life is excellent, lasts two days on one charge, it charges quickly]
    complaints: [the battery drains fast, I have to charge it twice a day, it does not hold a charge]
    asks: [long battery life, fast charging]
  gaming:
    label: Gaming
    keywords: [gaming, games, gamer*, pubg, fortnite, call of duty]
    hints: [game, fps, graphics]
    praise: [games run smoothly on high settings]
    complaints: [games lag and stutter]
    asks: [good for gaming]
  performance:
    label: Performance
    keywords: [performance, lag, lags, laggy, snappy, sluggish, processor, freez*, multitask*]
    hints: [fast*, slow*, speed*, smooth*, responsive, crash*]
    praise: [the phone is fast and responsive, no lag at all]
    complaints: [the phone is slow and keeps freezing]
    asks: [fast and smooth]
  display:
    label: Display
    keywords: [screen, display, amoled, oled, lcd]
    hints: [bright*, resolution, colors]
    praise: [the screen is bright and sharp]
    complaints: [the screen is dim and washed out]
    asks: [a big bright screen]
  audio:
    label: Audio
    keywords: [speaker*, audio, sound, volume]
    hints: [loud*, music, hear, sounds]
    praise: [the speakers are loud and clear]
    complaints: [the sound is tinny and too quiet]
    asks: [good speakers]
  durability:
    label: Durability
    keywords: [durab*, sturdy, rugged, waterproof, water resist*, fragile, build quality]
    hints: [drop*, crack*, broke*, shatter*, tough, water]
    praise: [dropped it many times and it survived]
    complaints: [it cracked after one small drop]
    asks: [something that survives drops and water]
  signal:
    label: Signal
    keywords: [signal, reception, call quality, dropped calls, drops calls]
    hints: [calls, bars, coverage, connect*]
    praise: [reception is strong and calls are clear]
    complaints: [it loses signal and drops calls]
    asks: [good reception]
    relative_to_price: false
  ease_of_use:
    label: Ease of use
    keywords: [easy to use, user friendly, intuitive, hard to use, easy to navigate]
    hints: [easy, simple, complicated, confusing, difficult]
    praise: [it is simple and easy to use]
    complaints: [the menus are confusing and hard to use]
    asks: [easy to use]
    relative_to_price: false
  size:
    label: Size
    keywords: [compact, lightweight, bulky, one hand*]
    hints: [size, small*, heavy, light, big, pocket*, weight]
    praise: [it is compact and light, fits in my pocket]
    complaints: [it is too big and heavy]
    asks: [a small light phone]
    relative_to_price: false
  value:
    label: Value
    keywords: [value, for the price, for the money, bargain, overpriced, bang for]
    hints: [price*, worth, money, deal, expensive]
    praise: [great value for the money]
    complaints: [not worth the price]
    asks: [good value for money]
    relative_to_price: false

off_topic: [seller*, vendor*, shipping, shipped, delivery, delivered, packag*, refund*, customer service, amazon]

brands:
  apple: {name: Apple, aliases: [iphone]}
  asus: {name: ASUS, aliases: [zenfone, rog]}
  blu: {name: BLU}
  google: {name: Google, aliases: [pixel]}
  huawei: {name: Huawei}
  lg: {name: LG}
  motorola: {name: Motorola, aliases: [moto]}
  nokia: {name: Nokia, aliases: [lumia]}
  oneplus: {name: OnePlus, aliases: [one plus]}
  oppo: {name: Oppo}
  realme: {name: Realme}
  samsung: {name: Samsung, aliases: [galaxy]}
  sony: {name: Sony, aliases: [xperia]}
  xiaomi: {name: Xiaomi, aliases: [redmi, poco, mi]}

specs:
  storage: {label: storage, kind: amount, unit: GB}
  ram: {label: RAM, kind: amount, unit: GB}
  screen_size: {label: screen, kind: amount, unit: inch}
  battery_size: {label: battery, kind: amount, unit: mAh}
  network: {label: network, kind: choice, choices: {5G: [5g]}}
  condition: {label: condition, kind: choice, choices: {new: [new], refurbished: [refurbished, renewed, used]}}
  carrier:
    label: carrier
    kind: choice
    choices: {unlocked: [unlocked], Verizon: [verizon], AT&T: [at&t, att], T-Mobile: [t-mobile, tmobile], Sprint: [sprint]}

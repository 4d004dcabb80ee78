name: phones
noun: phone
plural: phones
synonyms: [smartphone, cellphone, cell, mobile, handset, device, phablet]

aspects:
  camera:
    label: Camera
    keywords: [camera*, cam, cams, camara*, camra, cemara, camera|cam|photo performance, image|imaging quality, photos, photograph*, selfie*, portrait mode, night sight|mode, bokeh,
      autofocus, shutter, megapixel*, wide angle, image|video stabiliz*, photo|pic quality, video record*,
      take|takes|took|taking ~ picture*|pic|pics|photo|shots|video|videos, pictures|pics ~ come|came|turn|turned out,
      pictures|pics are|look, low light, great|good|nice|beautiful|amazing|clear|bad|poor|blurry pictures|pics,
      picture*|pic|pics i take|took]
    hints: [picture*, pic, pics, photo, shots, video, videos, images, zoom*, lens*, focus*, picture quality]
    not_about: [camera|cam button|bump|hole|cutout|key, in|on|like|as|see|per the picture*|photo*|pic|pics|image*, as pictured,
      google photos, attached ~ photo*|picture*|pic*, see ~ photos|pictures|pics, transfer* ~ photos|pictures,
      store|storing|storage|space|lost|lose ~ photos|pictures, send|sending|receive|receiving ~ photos|picture*|pics,
      picture messag*, watch*|stream*|play* ~ video*, video call*|chat*|play*|stream*, youtube|netflix ~ video*|picture*,
      zoom meeting*|call*|app|class*, security|surveillance|doorbell camera*, selfie stick, doesnt|not have ~ camera,
      files|apps|contacts ~ photos,
      photos ~ stored|cloud]
    praise: [the camera is excellent, takes sharp and detailed photos even at night, pictures come out crisp with true colors,
      the video it records is steady and clear, the zoom is impressive, it focuses quickly, my shots look professional,
      great picture quality]
    complaints: [the camera is poor, pictures come out blurry and grainy, it cannot focus, photos in dim light are noisy,
      videos I record are shaky and washed out, the camera is slow to take a shot, the camera is mediocre at best]
    ask_words: [camera*, cam, cams, photo, photos, photograph*, pic, pics, picture, pictures, selfie*, portrait*,
      night mode|sight|shots, zoom, telephoto, ultrawide, wide angle, megapixel*, mp, vlog*, videograph*,
      video record*|quality, 4 k video*|recording, low light, bokeh, autofocus, ois, filming, lens, lenses, shutterbug,
      image quality|stabili*, insta worthy, instagrammable, astrophoto*, point and shoot]
    ask_hints: [shot, shots, video, videos, film, record*, shoot*, snap, snaps, blurry, grainy, footage, images, clips,
      reels, capture, macro]
    asks: [good camera, great photos, takes good pictures, best camera there is, a good selfie camera,
      sharp night shots, strong zoom, 108MP, 50 MP sensor, good video recording, shoots 4k, steady video,
      I take a lot of photos, I film my kids' matches, I record my son's football games,
      I shoot my daughter's dance recitals, I want to capture my baby's first steps,
      we have a newborn and want to capture every moment, want to document our kids growing up, I make TikToks,
      I post reels every day, I run an Instagram page, my Instagram needs to look better, I'm a content creator,
      starting a YouTube channel, I make videos for YouTube, I'm a food blogger, I'm an influencer,
      I shoot content for my business, I do makeup tutorials, I livestream from it, I photograph houses for listings,
      I'm an estate agent and shoot my own listings, I list things on eBay and they need to look sharp,
      I shoot my jewellery for Etsy, need product shots for my shop, I snap everything I eat,
      I like shooting landscapes, I love capturing sunsets, I shoot the night sky, I want to shoot the moon and stars,
      I'm into birdwatching and want close-ups from far away, going on safari and want to get the animals up close,
      close-ups of flowers and insects, street shooting at night, my shots come out blurry,
      everything I shoot indoors is grainy, my dog is always a smudge when I snap him,
      the kids never hold still and come out smeared, faces come out dark at parties, my videos are shaky,
      want to leave my DSLR at home, something to replace my point and shoot, can stand in for my mirrorless,
      I want holiday snaps worth printing, honeymoon coming up and I want the memories to look great,
      I want shots good enough to frame, I record gigs from the crowd, I shoot short films, I record my skate clips,
      I scan documents and receipts all day, I want to look good in my stories, she is always posing for Snapchat,
      always snapping my cat, I'm the one who shoots all the family events, want to record the wedding,
      footage should be smooth, shots in the dark, good for shooting video, good for content creation, for making reels,
      for Instagram, good for recording, I document job sites with before and after shots,
      my snaps look like they came from a potato, nice background blur, natural skin tones,
      I record my lectures on video, I want to capture my travels, my grandchildren's moments should come out clear,
      clicking photos, good for clicking, I video my golf swing in slow motion, I film recipes,
      my nail art has to look crisp online, takes great shots in dim restaurants, I shoot a lot,
      I'm always taking snaps, I post my baking online and it should look appetising,
      my crafts need to look good on my shop page, I want to catch the aurora, want the Milky Way to show up,
      the moon is just a white dot when I try, everything comes out fuzzy indoors, evening shots are a muddy mess,
      we're having a baby and I want to keep every memory, first grandchild on the way and I'll be snapping nonstop,
      my feed looks amateur, my posts look terrible next to my friends', my insta needs an upgrade,
      I want to freeze the action at my kid's games, my toddler moves too fast to catch, action shots of my horse,
      from the stands the players are specks, I want to see the singer's face from the cheap seats,
      I sell cars and the listings need to shine, I sell on Vinted and Depop, I'm a tattoo artist building a portfolio,
      I'm a hairdresser showing off my work online, I'm a journalist and shoot my own interviews, I make travel videos,
      I record myself singing for my channel, I do unboxing videos, she wants to be a YouTuber,
      he makes stop motion clips, I want to make a scrapbook of our trip,
      big trip coming and I want to bring home great memories, I print albums of the family, wildlife on my walks,
      I'm always capturing things, tiny details of coins and stamps, group shots where everyone is sharp,
      flattering front shots, my face looks washed out when I snap myself, people come out with red eyes and smears,
      it never focuses in time, I miss the moment every time, can't be bothered lugging my Canon about, I shoot RAW,
      golden hour addict, snaps for my blog, insurance claims need clear evidence shots, tasveer acchi aaye,
      reels banane ke liye,
     my dog is always a blur, I want to print what I shoot, concerts come out as a smear of light,
     I document my work for clients, my food blog needs to look good, I sell clothes online and they must look right,
     memories of the baby's first year, faces come out washed out, I want to leave my DSLR at home,
     I post on Instagram every day, sunsets never look like the real thing,
      the best for night shots, I want to see faces and not a grainy smudge, memories of the baby that aren't a blur,
      I just film the kids running about, good snaps of the dog]
  battery:
    label: Battery
    keywords: [batter*, batery, battry, batttery, bettery, battary, bateria, batería, batt, recharg*, screen on time, sot,
      standby|charging|charge time|speed, battery|charging performance, battery ~ drain*|die*|runs|goes ~ fast|faster|quick*,
      fast|quick|rapid|turbo|dash|warp|slow|wireless charg*, charges|charging|charge|charged ~ fast|faster|quick*|slow*|rapidly,
      drains|draining|drained ~ fast|quick*,
      hold*|held|keep*|lose*|losing ~ charge, stay*|stayed charged, single|one|full charge, between charges,
      lasts|lasted|lasting|last me|for|all|about|over|almost|a|the|me|two|2|three|3 ~ day|days|hours|hrs, lasts all|two|2|three|3 day|days,
      wont|not|doesnt|didnt|stopped|stops|quit charge|charging, charge ~ twice|times|every|daily|once|constantly,
      without charging, die|dies|dead ~ noon|lunch*|midday|afternoon|hours|quickly|fast]
    hints: [charge, charges, charged, charging, lasts, drain*, dies, discharg*, juice, backup, power bank, all day, whole day,
      standby, stand by, mah]
    not_about: [battery cover|door, charging cable*|cord*|block|brick|adapter*|pad|dock|plug, charged me|us, charge me|us,
      restocking charge, free of charge, in charge, dual standby]
    praise: [the battery life is excellent, lasts two days on one charge, it charges quickly, still has half left at bedtime,
      easily gets me through a whole day of heavy use, I only plug it in every other night, goes from empty to full in an hour,
      the battery does not drain, I never worry about running out of power]
    complaints: [the battery drains fast, I have to charge it twice a day, it does not hold a charge, it is dead by lunchtime,
      takes forever to charge, barely makes it through half a day, I have to carry a power bank, the battery could be better,
      loses thirty percent overnight, needs a top up by the afternoon]
    ask_words: [batter*, batt, autonomy, backup, charging, recharg*, mah, power bank*, powerbank*, screen on time, sot,
      standby time, endurance, fast|quick|rapid|quickly|turbo|warp|super charg*,
      charge|charges ~ fast|faster|fastest|quick*, hold* ~ charge, single|one|per charge, on a charge, between charges,
      all day life, lasts|last|lasting ~ day|days|weekend|shift|shifts, long|longer|longest lasting]
    ask_hints: [charge, charges, charged, charger, chargers, last, lasts, lasting, drain*, die, dies, dying, dead,
      juice, plug*, outlet*, socket*, power, stamina, flat, w, watt*]
    asks: [long battery life, fast charging, big battery, good backup, 5000mAh, at least 6000 mAh, 65W, lasts all day,
      lasts two days, lasts longer, lasts a long time, something that lasts, goes for days, has to last a whole shift,
      gets me through a 12 hour shift, must survive a double shift without a top up, still going at bedtime,
      make it to the end of the day, from morning to night, dawn to dusk without plugging in, doesn't die by lunch,
      won't die on me, dead by noon, mine is dead by 3pm, it dies halfway through the day, it's always dying on me,
      runs out by mid afternoon, conks out before I get home, gives up before dinner, I'm at 10 percent by lunchtime,
      always in the red by evening, drains too fast, runs out of juice, I have to plug it in three times a day,
      I hate charging every night, I always forget to charge it, only want to charge twice a week,
      he never remembers to plug it in, I'm never near an outlet, no sockets where I work, nowhere to plug in all day,
      I'm sick of hunting for a plug, tired of being tethered to the wall, I live next to the charger,
      I don't want to carry a charger, I lug a spare pack and cable everywhere, I'm on the road all day,
      I'm out from 6am to midnight, I'm a nurse on long shifts with no chance to plug in,
      I work 14 hour days away from a desk, I drive for Uber with maps running all day,
      I deliver food and the app is on for ten hours, long haul flights, I take long train journeys with no power,
      multi day hikes off the grid, I go backpacking for a week with no mains, festival weekend with nowhere to top up,
      we get long power cuts, load shedding every day, electricity is unreliable in my village, charges quickly,
      fills up in half an hour, tops up while I shower, I only have ten minutes to charge in the morning,
      zero to full in no time, takes forever to charge, juices up fast, I'm a heavy user and run it down by evening,
      needs stamina, keeps going and going, days on standby, should run for two days, a full day of heavy use,
      doesn't need charging all the time, I get anxious watching the percentage drop, it shuts off at 30 percent,
      doesn't run flat, stays alive all day, goes the distance on a long day, should not get discharged quickly,
      charge should stay whole day, din bhar chale, charge lasts, I run the hotspot all day and it empties,
      a weekend away without the cable, it can't get through a school day, I'm away from power for days,
      by the end of my shift it's a dead weight, it's a brick by four o'clock, it's gone by the time I leave work,
      empty before I get home, I want to forget about the charger for days, leave the charger at home,
      go a weekend without thinking about it, from flat to full over breakfast,
      a quick top up should get me through the evening, needs to fill up quick, fills fast, be quick to top up,
      ready in twenty minutes on the plug, I can't wait three hours for it to fill, no sockets, no outlets,
      no electricity, no way to charge, no place to plug in, I camp off grid, I'm at sea for days with no power,
      long days in the field, I'm out from sunrise till late, I travel all day between airports,
      I'm a flight attendant on long hauls, I'm a courier and it must hold out till the last drop,
      sat nav kills it in three hours, theme park days finish it off by noon, I ration my usage to get home,
      I live in low power mode, I hunt for outlets in every cafe, I carry two cables and a brick everywhere,
      my portable charger is my best friend, it's permanently on the cable, she forgets to put it on charge for days,
      I need it alive when I call a cab at 2am, still has something left at midnight, 30 percent left at bedtime,
      outlasts me, runs for ages, runs forever, never runs out, won't leave me stranded with a dead phone,
      I'm a doctor on 24 hour call with no time to plug in, all day at uni with no free sockets, jaldi charge ho,
      do din chale, another phone that dies before the day is out, what I don't want is one that runs out,
      a phone that dies early,
     big autonomy, long autonomy, it's on 10 percent by lunch, I'm away from a socket for days,
     I'm tired of carrying a cable everywhere, it has to see me through a double shift,
     we get power cuts all the time, still alive when I get home, tops up in half an hour,
     long haul flights with nowhere to plug in,
      sips power, doesn't guzzle power, keeps going and going, keeps going like a marathon runner,
      it was full when I left the house, flat before the train home, any juice left at bedtime,
      I got stranded when it went dead]
  gaming:
    label: Gaming
    keywords: [gaming, games, gamer*, gameplay, pubg, fortnite, call of duty, cod mobile, asphalt, genshin, minecraft, roblox,
      pokemon, pokémon, candy crush, clash of|royale, free fire, bgmi, emulator*, mobile legends, play*|run* ~ game]
    hints: [game, fps, graphics, frame rate*, gpu]
    not_about: [game changer|changing, in|up|upped the|their|its game, playing games with, game over, waiting|returns|blame|selfie game,
      baseball|football|basketball|soccer|hockey|sports game*,
      preinstalled|installed|bloatware|delete|uninstall*|remove* ~ games]
    praise: [games run smoothly on high settings, plays every game I throw at it without lag, it is great for gaming,
      steady frame rate in demanding games]
    complaints: [games lag and stutter, it gets hot and drops frames when I play, it cannot handle heavy games,
      I have to turn the graphics down to low]
    ask_words: [gaming, game, games, gamer*, gameplay, pubg, fortnite, call of duty, cod, codm, warzone, genshin,
      honkai, minecraft, roblox, pokemon, pokémon, candy crush, clash of|royale, free fire, freefire, bgmi, emulat*,
      mobile legends, mlbb, wild rift, league of legends, apex, asphalt, brawl stars, diablo, wuthering, zenless,
      valorant, fifa, efootball, gta, esports, among us, hearthstone, runescape, battle royale, arknights, real racing,
      ml ranked]
    ask_hints: [play, plays, playing, fps, graphics, frame rate*, framerate*, frames, gpu, shooter*, ranked, settings]
    asks: [good for gaming, plays games well, I'm a gamer, I play a lot, he plays all day,
      she plays online with her friends, I play shooters, I play ranked every night, I play competitively,
      competitive matches without frame drops, high frame rate, steady 60 fps, 90 fps, max graphics,
      runs on ultra settings, on the highest settings, heavy titles, demanding 3D titles, AAA titles,
      big open world RPGs, racing sims, I grind gacha, I'm into MOBAs, online multiplayer, I run retro console ROMs,
      PS2 and GameCube classics, I stream my matches on Twitch, I enter tournaments,
      I keep losing gunfights to frame drops, my squad is tired of me lagging in matches, I want to push rank,
      chicken dinners, long raids with my guild, shoulder triggers, strong GPU, doesn't throttle in long sessions,
      I play Marvel Snap, I play Destiny, I play Dead by Daylight, addicted to Stardew Valley, runs Zelda,
      for Delta Force and Arena Breakout, Tower of Fantasy on high, I play Rocket League, my son lives in Fortnite,
      plays PUBG smoothly, handles Genshin Impact, Call of Duty at max frames, for BGMI, Pokemon Go every day,
      Roblox for my kid, I use a controller with it, cloud play with Xbox Game Pass, my K/D is suffering,
      boss fights turn into a slideshow, I want to reach Legendary rank this season, grinding to Diamond,
      I play Warframe and Destiny Rising, daily quests and raids, I'm always in a lobby with my mates,
      he's obsessed with Minecraft, clutch moments without stutter, console quality titles,
      Resident Evil and Death Stranding ports, Dolphin and AetherSX2, Solo Leveling Arise at max,
      Black Desert with everything turned up, War Thunder and World of Tanks, Forza style racers,
      I die in firefights because it can't keep up, my aim suffers from dropped frames, for playing, I play for hours,
      game khelne ke liye, I want to win matches, NBA 2K and Madden, Fall Guys and Stumble Guys,
      high settings without overheating, 120 fps in multiplayer,
     I grind ranked every night, he's glued to shooters, no frame drops in a firefight, max settings without stutter,
     she plays online with her friends after school]
  performance:
    label: Performance
    keywords: [performance, performs, lag, lags, laggy, lagging, lagged, snappy, sluggish, speedy, zippy, processor, cpu, freez*, froze*,
      multitask*, multi task*, stutter*, slowdown*, slow|slows|slowed|slowing down, run|runs|running|ran ~ smooth*|fast|slow*|quick*,
      phone|device|its|it ~ is|very|so|super|really fast|slow|responsive|smooth, fast|slow|responsive phone|device|smartphone,
      app|apps ~ crash*|load*|open|opens, blazing|lightning fast, hang|hangs|hanging issue*|problem*|a|often|sometimes|frequently,
      phone|mobile|it|keeps|no|never|getting hang|hangs|hanging|crashes|crashing, restarts|reboots|restarting|rebooting|restarted ~ itself|own|randomly|automatically,
      keeps|kept|random|randomly|constantly|constant restart*|reboot*|crash*, glitchy, glitches, buggy, boot loop*, bootloop*, works|work|working fast|smooth*|slow*, powerful phone, buttery smooth]
    hints: [fast, faster, fastest, slow, slower, slowly, slowest, slowness, speed, smooth*, responsive*, crash*, quick, hangs, glitch*,
      powerful, snapdragon, hang, hanging, bugs, restarts, reboots]
    not_about: [data|internet|network|download|broadband|lte|4g|wifi speed*, speed dial*, hang*|hung up, phone|it|keeps hang*|hung up, hang of,
      screen|touch|touchscreen|display ~ responsive|smooth, bluetooth|wifi ~ crash*|glitch*, quick start|settings|review,
      fingerprint|finger|face ~ fast|slow|quick|responsive, fast|slow|quick fingerprint|finger|face|internet|data, slow motion|mo, fill*|hot|heats|warm ~ fast|quick*,
      fast forward, freezing cold|weather, smooth transition|transaction]
    praise: [the phone is fast and responsive, no lag at all, apps open instantly, everything runs smoothly, very fast,
      switches between apps without a hitch, it never slows down or freezes, plenty of speed and power]
    complaints: [the phone is slow and keeps freezing, apps take forever to load, it lags when I type, very slow,
      apps crash all the time, it hangs and I have to restart it, struggles with more than two apps open]
    ask_words: [performance, perf, performs, performer, lag, lags, laggy, lagging, snappy, snappier, sluggish, speedy,
      zippy, nippy, speed, processor*, processing, cpu, chip, chipset, snapdragon, dimensity, freez*, multitask*,
      multi task*, stutter*, slowdown*, slow|slows|slowing down, horsepower, responsive*,
      blazing|lightning|super|really|very fast, hanging, powerhouse, antutu, benchmark*,
      fast|quick|faster|smooth|powerful phone|one|mobile|smartphone|device]
    ask_hints: [fast, faster, fastest, slow, slower, smooth*, quick, quicker, quickest, hang, hangs, crash*, powerful,
      power, apps, fluid]
    asks: [fast, faster, a fast phone, the fastest, something quick, quick, smooth, smoother, runs smoothly,
      fast and smooth, powerful, more powerful, a powerful one, lots of power, buttery smooth, no lag, not slow,
      isn't slow, doesn't hang, should not hang, hang nahi hona chahiye, doesn't crash, good processor, raw speed,
      must be fast, I need it to be quick, that flies, apps open instantly, apps take forever to open,
      everything takes ages to load, mine is painfully slow, my phone is so slow, it crawls, slow as molasses,
      it takes ten seconds to open WhatsApp, I'm tired of waiting for things to load,
      I hate staring at loading spinners, the keyboard can't keep up with my typing, it locks up all the time,
      I have to restart it every day because it seizes up, it chokes when I switch apps, apps keep crashing,
      apps keep reloading in the background, it grinds to a halt, it stalls whenever I open maps,
      I have twenty apps open at once, I keep fifty tabs open, I juggle lots of apps,
      I jump between Slack and email and spreadsheets all day, I run heavy apps, I'm a power user,
      heavy usage without slowing, I edit video on it, I render and export 4k clips, I run big spreadsheets,
      I run trading apps where every second counts, I compile code on it, needs to keep up with me,
      I have no patience for waiting, responds the moment I tap, still quick in three years, won't bog down,
      doesn't get bogged down, no hiccups, no jank, handles anything I throw at it, split screen with two apps,
      plenty of grunt, flagship chip, it thinks for a while after each tap, I could make tea while it opens an app,
      switch between apps without delay, no delays, I have mail and chat and maps all running at once,
      lots of things open at the same time, a dozen work apps going together, the letters show up seconds after I type,
      typing is delayed, video exports take forever, editing apps bring it to its knees,
      Lightroom and CapCut need to fly, it can't keep up with me, it needs to think before doing anything,
      every tap takes a second, I press and wait and wait, it takes a minute to wake up, booting takes an age,
      I've aged waiting for apps, like wading through treacle, slow as a snail, a snail would beat it,
      it's a potato that can't run anything, it gets stuck all the time, keeps getting stuck, it seizes up mid call,
      scrolling is jerky, choppy and jittery, I want instant, zero waiting, lightning quick, a beast, a rocket,
      plenty of oomph, the most powerful one, top tier chip, future proof speed, stays fast for years,
      no slowing after updates, I run my whole business on it with many apps at once,
      I day trade and can't have it stall, I run AI models on it, heavy workloads, tez chale, atakna nahi chahiye,
      should work without getting stuck,
     I have dozens of tabs open, I hop between apps all day, apps reload every time I switch,
     it takes an age to open anything, I stare at loading spinners, typing runs behind my fingers,
     I edit big spreadsheets on it, it shouldn't grind to a halt after a year, I have no patience for waiting on it,
     heavy work apps,
      I hate waiting for apps to load, everything takes ages to open, by the time it opened the moment had gone,
      mustn't keep me waiting when I open things, no spinning wheel]
  display:
    label: Display
    keywords: [screen, screens, display, disply, screen|display performance, touch sensitivity|response, touchscreen, amoled, oled, lcd, pantalla, brightness, refresh rate, viewing angle*, burn in,
      dead pixel*]
    hints: [bright, brighter, resolution, colors, colours, sunlight, vivid, vibrant, dim, picture, picture|video quality|clarity, hd]
    not_about: [home|lock|split|call|loading|boot|start|setup|settings|main screen*, screen shot*|saver|record*|mirror*|lock|time|call*,
      in|under|on screen|display finger*, always on display, to|not|doesnt|wont|will display, on|off|from|across|of|to|at the screen,
      fingerprint* ~ screen|display, screen|display replacement|repair, screen|glass|display ~ crack*|broke|broken|shatter*|scratch*|damage*,
      crack*|broke|broken|shatter*|scratch* ~ screen|display]
    praise: [the screen is bright and sharp, colors are vivid and blacks are deep, easy to read in direct sunlight,
      movies look gorgeous on it, the picture quality on YouTube and Netflix is great, the touch screen is responsive,
      big beautiful display with high resolution]
    complaints: [the screen is dim and washed out, I cannot see anything outdoors, the resolution is low and text looks fuzzy,
      the touch screen does not respond, there is a green line down the display, the screen flickers]
    ask_words: [screen, screens, display*, amoled, oled, lcd, brightness, refresh rate, hz, nits, hdr, resolution,
      panel, easy on ~ eyes, phablet, big|bigger|large|larger|huge phone|one|mobile, screen size]
    ask_hints: [bright*, watch, watching, movies, films, netflix, youtube, read, reading, sunlight, sun, vivid, vibrant,
      colors, colours, dim, big, bigger, large, larger, sharp, crisp]
    asks: [a big bright screen, good display, sharp screen, 120Hz, AMOLED, bright, brighter, vivid colours, deep blacks,
      something big, I watch a lot of movies, I binge Netflix on it, I watch shows on my commute, for watching videos,
      for movies, for streaming series, I watch YouTube for hours, I stream football matches on it,
      I watch cricket on it, anime in bed every night, it's basically my TV, K-dramas have to look gorgeous,
      films should look cinematic, want videos to look great when I watch, good for media consumption,
      for watching content, I can't see it in the sun, readable in direct sunlight,
      I work outdoors and can't make out anything at midday, I have to find shade to read a message,
      visible outside on a sunny day, washes out in daylight, the glare makes it unreadable, too dim outdoors,
      I have to cup my hand over it to see, I read books on it, I read a lot on it, for reading PDFs, I read manga,
      long articles without eye strain, Kindle app for hours, text must be crisp, my eyes get tired,
      I'm always squinting, my eyesight is poor and I need everything large, she can't see small print,
      needs big text he can see, I want more room to see things, lots of viewing area,
      I look at drawings and plans on it, I read sheet music from it, I need accurate colours for design work,
      I'm an illustrator and colours must be true, I edit and need colour accuracy, silky scrolling,
      no flicker because it gives me headaches, thin bezels, no visible pixels, the bigger the better to look at,
      maps must be legible on my handlebars in the sun, spreadsheets without zooming in,
      I want films to look like they do on my TV, a mini cinema in my pocket, shows should look stunning,
      I watch sport on it, I watch lectures on it for hours, my kid watches cartoons on it, I catch up on soaps in bed,
      for OTT and web series, I hold it at arm's length to read, my eyes aren't what they used to be,
      I need reading glasses for everything, tiny text is a struggle, low vision,
      he has cataracts and needs it large and clear, reading the news without straining, I read novels every night,
      I read research papers on it, it turns into a mirror outdoors, I can't see a thing on the beach,
      goes black in the sunshine, readable on the golf course, I can't make it out on a sunny site,
      everything looks washed out, colours that pop, inky blacks, pin sharp text, looks grainy and pixelated,
      gentle on my eyes at night, lots of real estate, as large as possible to watch on, room for two apps side by side,
      I sketch on it, I review designs on it, bada screen, movie dekhne ke liye, 6.5 inches or bigger,
      at least 6.6 inch, a 6.8 inch one, over 6 inches, or larger, or bigger, an hour of YouTube on the bus each day,
      my commute is all videos,
     I can't see a thing outdoors, I squint at everything, I binge series in bed, I read comics on it,
     text has to be crisp, I watch matches on my commute, my eyes get tired reading on it,
     I study sheet music and PDFs on it, it's my only TV]
  audio:
    label: Audio
    keywords: [speaker*, loudspeaker*, audio|sound|speaker performance, audio, sound, volume, earpiece, ear piece, dolby, tinny, sonido, loud enough, mic, microphone, cant|cannot|couldnt|barely|hardly|not|could hear me|anything|them]
    hints: [loud, louder, music, static, buzzing, hear, sounds, bass, muffled, stereo, quiet, ringer]
    not_about: [volume button*|rocker*|key*|up|down|control*, to sound, music app|player|controls, sound|sounds like, may|might sound, sounds|sound too good, bluetooth speaker*,
      audio jack|books, hear back|from|about, sound investment|purchase|choice]
    praise: [the speakers are loud and clear, music sounds rich with good bass, it is plenty loud, I can hear everything clearly]
    complaints: [the sound is tinny and too quiet, I can barely hear it even at full volume, the speaker crackles,
      voices are muffled and distorted, people cannot hear me through the microphone]
    ask_words: [speaker*, loudspeaker*, audio, sound, volume, dolby, atmos, tinny, audiophile, dac, loud, louder,
      loudest, music, stereo, bass, earpiece, ringer]
    ask_hints: [hear, hearing, listen*, podcast*, songs, sounds, muffled, quiet, deaf, spotify, audiobook*, tunes, mic,
      microphone]
    asks: [good speakers, great sound, loud and clear, for music, sounds good, sounds great, that sounds amazing,
      rich bass, I listen to audiobooks without headphones, I play the radio while cooking, podcasts in the shower,
      I blast Spotify all day, I play songs in the workshop, tunes in the garden without a bluetooth box,
      fills the room, I listen to a lot of songs, I love listening to my albums, lossless tracks, hi-res FLAC files,
      I'm a musician and play back my demos, I play backing tracks when I practise, I DJ, I never use earbuds,
      I watch without headphones and need to hear the dialogue, I can barely hear it, mine is too quiet,
      can't hear it ring, I miss calls because I don't hear it, dad is hard of hearing, she is a bit deaf,
      his hearing isn't what it was, needs to be heard over machinery, hear it over traffic,
      I work in a noisy kitchen and need to hear it, can hear directions over the engine,
      I use speakerphone all the time, voices sound muffled, crackles when turned up, sounds like a tin can,
      like a bee in a jar, doesn't distort at full blast, she listens to bhajans all day,
      I teach dance classes and play the tracks from it, lullabies for the baby, my playlists should sound full,
      I listen to sermons, clear vocals, crank it up, I want to hear every instrument, for listening,
      it should be able to DJ a picnic, no need for a boombox, entertain a room,
      I can never hear it over the extractor fan, hear it above the tools, over the noise of the shop floor,
      hear it from the next room, she never hears it go off, he misses every call as it's too faint,
      he wears hearing aids and needs it strong and clear, I can't make out what people are saying,
      the other person is too faint, callers are so quiet, I play talk radio all day, I listen to the Quran,
      I stream concerts and want them to sound rich, I'm picky about how my records sound, I have good ears,
      I mix tracks, classical needs detail, thumping low end, not screechy, it buzzes and rattles at max,
      weedy and thin sounding, awaz acchi ho, gaane sunne ke liye, the alarm has to wake me,
      I sing along in the car without an aux, movies without headphones should sound full,
     people say I sound muffled, callers say I sound like I'm in a tunnel, my voice sounds far away to others,
     I miss calls because I never hear it ring, I play the radio on it in the kitchen,
     it has to be heard over machinery, voices are too faint, I'm hard of hearing,
     fills a room without a bluetooth box,
      blast rock in the garage, crank it up in the workshop, the commentary loud and clear]
  durability:
    label: Durability
    keywords: [durab*, sturdy, sturdier, rugged, waterproof*, water proof*|resist*|damage*, fragile, flimsy, indestructible, shatter*,
      build quality, well built|made, built like|well|solid*, solid build|construction, solidly built, cheaply made|built,
      dropped|drop|dropping it|mine, dropped|dropping the|this|my phone, surviv*, take*|took a beating|licking,
      screen|glass|display|back ~ crack*|broke|broken|breaks, crack*|broke|broken ~ screen|glass|display,
      scratch*|crack*|break* ~ easily|easy, held|holds|holding up, tough phone, unbreakable]
    hints: [drop, drops, dropped, crack*, broke, breaks, tough, water, fell, toilet, pool, abuse]
    not_about: [price drop*, drop* the price, durable battery, battery ~ durable, battery ~ holds|held|holding up, break the bank,
      water|tear|dew drop notch, out of the water, survival, no ~ cracks|damage,
      drop* ~ network|signal|connection|service|wifi|call*,
      to build quality]
    praise: [dropped it many times and it survived, fell on concrete without a scratch, it went in the pool and still works,
      it is tough and solidly built, not a crack after two years of abuse]
    complaints: [it cracked after one small drop, the glass shattered from a short fall, a little water killed it,
      it broke within a month, feels flimsy and scratches easily]
    relative_to_price: false
    ask_words: [durab*, sturd*, rugged*, waterproof*, water proof*|resist*, weatherproof, dustproof, shockproof,
      splashproof, drop|shock|dust|splash|kid|toddler|bomb|shatter|scratch|child|life proof|resist*, bombproof,
      shatterproof, fragile, flimsy, indestructible, unbreakable, build quality, well built|made,
      built like|to|tough|well, solid|strong|tough|good build|body, solidly built, robust, gorilla glass, ip67, ip68,
      ip69, ip69k, ip rating|rated, mil std|spec, military grade, clumsy, klutz, butterfinger*, butter fingers,
      take* ~ beating|battering, hard wearing, heavy duty, toughness, tougher, toughest,
      screen|glass ~ won't|doesn't crack|shatter|break, unbreakable|tough|strong screen|glass,
      tough phone|mobile|smartphone|device|handset]
    ask_hints: [tough, drop, drops, dropped, dropping, crack*, break, breaks, breaking, smash*, shatter*, water,
      surviv*, rain, wet, dust, tank, solid, strong, knocks, abuse]
    asks: [tough, a tough phone, something tough, must be tough, rugged, waterproof, solid, a tank,
      something that survives drops and water, survives a fall, can take a knock, can take a drop, handles abuse,
      won't break, doesn't break easily, won't crack, hard to kill, hard to break, I drop it all the time,
      I keep dropping my phone, I drop things constantly, it slips out of my hands daily, I'm accident prone,
      I'm rough on my things, I'm hard on phones, I've smashed three this year, I keep breaking them,
      I go through a phone every six months by breaking it, tired of cracked glass, I keep shattering them,
      I'm sick of paying for repairs after every fall, he destroys everything he owns, my son breaks everything,
      my kids throw it around, my baby chews it and flings it from the high chair,
      it will get tossed in a school bag and stepped on, my dog knocks it off the table, I don't use a case,
      survives concrete, it'll fall off ladders, I'm a roofer, I work in construction, I'm a builder,
      I work on a building site, for a building site, for a construction site, for the job site,
      I'm a mechanic and it gets covered in oil and knocked about, I'm a plumber and it gets soaked, I'm a welder,
      I work on a ranch, I work on a fishing boat, I'm a landscaper in dirt all day, dust and grit everywhere at work,
      it gets banged around in the warehouse, it lives in my tool belt, I work in a mine, I'm a firefighter,
      I go kayaking, I'm a lifeguard by the pool all day, I sail and it gets splashed,
      I go mountain biking and crash a lot, I climb and it bangs against rock, I ride in the rain, monsoon proof,
      can get wet, can go underwater, I use it in the bath, my last two drowned, keeps ending up in the toilet,
      survives a swim, it went through the washing machine, survives spills, handles rain and mud, sand and salt water,
      rough use, rough and tough, stands up to rough handling, holds up to wear and tear, won't fall apart,
      survive my teenager, survives the outdoors, can handle being knocked about, I sit on it a lot,
      it bounces instead of breaking, girne par na toote, gravity is my enemy, I've killed several by dropping them,
      it will meet the pavement, it hits the floor weekly, nothing survives me, I wreck every phone,
      I'm a serial phone killer, mine never last a year without a crack, I spill drinks on everything,
      coffee gets knocked over it, I pour concrete, I'm a bricklayer, I'm a carpenter with sawdust everywhere,
      I'm an electrician up ladders, I work on an oil rig, I'm a farmer, I work with horses, I'm in the army,
      I work in a busy kitchen with steam and spills, I'm a gardener out in all weathers, it gets rained on, always wet,
      muddy hands, lots of rocks, I ski and fall over, I skateboard with it in my pocket,
      I go fishing and it might go in, rafting trips, the baby drools on it and drops it,
      my kids treat it like a football, my puppy chews everything, he's eleven and careless, she drops everything,
      dad's hands shake and he drops things, it'll be thrown in a bag with keys and tools, gets run over,
      takes a licking, can take punishment, tough as nails, tough as old boots,
      like an old brick Nokia that never broke, built to last, mazboot, paani mein kharab na ho,
      I don't want to baby it, outside in all weathers, whatever the weather, rain or shine,
     mine fell in the bath, the last one ended up in the loo, I've killed three this year,
     it will get thrown across the room, it lives in a toolbox, it'll be dropped on concrete, I kayak with it,
     my kids treat it like a frisbee, I refuse to use a case, mud and sawdust all day,
     it slips out of my hands constantly,
      fine with getting wet, I use it in the shower, hardest to break, safe in the hands of a toddler,
      one I could trust around kids and dogs, can take a hammering on site, they're not gentle children,
      he has wrecked three this year, would live through a swim, survives a concrete floor, rattled about on a bike,
      copes with being knocked about, it gets knocked off tables and shelves, has to put up with bumps and falls]
  signal:
    label: Signal
    keywords: [signal, signals, reception, call quality|clarity, voice quality|clarity, antenna, drop|drops|dropped|dropping ~ call|calls,
      calls|call ~ drop|drops|dropped|dropping, calls are|were|sound ~ clear, clear calls, lose*|losing|lost ~ service|connection|network,
      no service, full|no|one|more|fewer bar|bars, network|connectivity|connection issue*|problem*|drop*, calls clear,
      connect|connects|connecting ~ network|lte|4g, no|poor|bad|weak|good|great|excellent|strong network|coverage|lte|4g|5g,
      not|doesnt|wont|dont|cant ~ support*|get|getting ~ 4g|5g|lte]
    hints: [calls, bars, coverage, connectivity, connection, network, lte, 4g, 5g, mobile|cellular data]
    not_about: [notification|status|search|navigation bar*, warranty|insurance coverage,
      bluetooth|wifi|usb connect*|signal]
    praise: [reception is strong and calls are clear, I get full bars where I had none, never drops a call,
      holds a connection out in the country, coverage is great everywhere I go, fast and steady 4G LTE and 5G data]
    complaints: [it loses signal and drops calls, I get no bars indoors, calls cut in and out, the connection keeps dropping,
      coverage is weak and spotty, it falls back from LTE to 3G, mobile data keeps cutting out]
    ask_words: [signal*, reception, call quality|clarity, antenna*, coverage, drop|drops|dropped|dropping ~ call|calls,
      calls|call ~ drop|drops|dropped|dropping, clear|clearer|reliable calls|calling, dead zone*|spot*,
      good|strong|better|reliable|stable|solid|great|best|weak|poor|bad network|connection|connectivity,
      network strength|issue*|problem*, connectivity, modem]
    ask_hints: [calls, call, bar, bars, network, connection, service, rural, tower*, remote, connected]
    asks: [good reception, strong signal, clear calls, calls that don't cut out, my calls keep cutting off,
      calls keep failing, I get cut off mid sentence, callers say I sound like a robot and keep cutting out,
      clients complain I keep fading in and out, the line keeps going dead, calls go straight to voicemail at home,
      I only get one bar, no bars in my flat, gets bars where others don't, I lose service all the time,
      no service in half the house, service is spotty where I live, the network is weak in my area,
      network problem in my village, it keeps searching for network, holds a connection,
      stays connected in remote places, works in weak areas, picks up a faint network, I live in the countryside,
      I live in a rural area, we're in the middle of nowhere, out in the boonies,
      I live up in the mountains far from any mast, our cabin is deep in a valley, the nearest tower is miles away,
      I work in a basement and nothing gets through, thick stone walls block everything,
      I work in a steel building where calls fail, I have to stand by the window to make a call,
      I have to go outside to take calls, I walk up the hill to send a text, I hang out of the window to get through,
      texts don't send from the farm, I drive through remote areas and need to stay reachable,
      I'm on call and can't miss a ring in a bad area, I'm on calls all day and they must be clear,
      I make a lot of calls and need them reliable, can you hear me now is my catchphrase, I keep saying hello hello,
      drops to SOS only, data cuts out on the train, loses the network in lifts, works out in the bush, good range,
      network nahi aata, reliable for phone calls, voice calls must be crystal clear, barely any service out here,
      my office is underground, down in the basement I miss everything, I work in tunnels,
      nothing gets through in our stone cottage, our house is a black hole for phones,
      we live at the edge of the network, we're off the beaten track, I live way out of town, up in the hills,
      on a remote farm, on an island with one mast, in a small village with a weak network, no towers, no bars,
      no service, hardly any service, I have to go upstairs to get a bar, I stand in the garden to ring anyone,
      I drive to the main road to get messages, messages arrive hours late, everyone else has bars and I don't,
      my wife gets service where I get none, my voice breaks up, people say I cut in and out,
      they only hear half of what I say, conversations get cut off, I have to redial three times, calls break up,
      choppy calls, I sound like I'm underwater to callers, I'm in sales and live on the phone so calls can't fail,
      I need to be reachable in the backcountry, must get through in an emergency on the trail,
      keeps a line in the desert, tower nahi milta, call cut ho jata hai, grabs whatever network there is,
      a single bar if we're lucky, one bar that comes and goes, two bars at best,
     thick stone walls kill my calls, I'm out in the sticks, I keep breaking up, texts fail to send at the cabin,
     the nearest mast is miles away, it says no service half the time, I drive through valleys where calls die,
     I work underground]
    relative_to_price: false
  ease_of_use:
    label: Ease of use
    keywords: [user friendly, intuitive, unintuitive, ease of use, learning curve,
      easy|easier|simple|hard|harder|difficult|complicated|confusing to use|navigate|learn|understand|operate|figure|set|setup,
      easy|simple setup|set|interface|menu*|navigation, setup|interface|menu|menus ~ easy|simple|confusing|breeze|complicated]
    hints: [easy, simple, simplicity, complicated, confusing, straightforward, figure out]
    not_about: [easy to use ~ one hand*, easy|easier to hold|carry|grip|read|see|hear|slip|drop|break|scratch|lose,
      easy return*|transaction|fix|on, simple mobile]
    praise: [it is simple and easy to use, my elderly mother figured it out right away, the menus are clear and straightforward,
      setting it up was a breeze]
    complaints: [the menus are confusing and hard to use, it is too complicated for my father, I cannot figure out how to do basic things]
    ask_words: [ease of use, user|senior|beginner|elderly|elder friendly, intuitive, usability, learning curve,
      simplicity, uncomplicated, foolproof, idiot proof, technophob*,
      easy|easier|easiest|simple|simpler|hard|difficult to use|navigate|learn|understand|operate|figure|set|work|handle|get,
      easy|simple|clean interface|menu*|ui|navigation|setup, simpler, simplest, straightforward,
      not|isnt|arent ~ techy|techie|savvy|technical, complicated, simple|easy phone|mobile|smartphone|device|handset]
    ask_hints: [easy, easier, easiest, simple, confus*, basic, menus, tech, technology, senior*, elderly, beginner*]
    asks: [easy to use, simple, easy, easier, something simple, a simple phone, an easy phone, keep the phone simple,
      super simple, has to be easy, nothing complicated, not confusing, no fuss, no faff, easy for seniors,
      a phone for a senior, for an elderly person, for my elderly mother, for old people, for a beginner,
      simple enough for grandma, easy for my dad, that my grandfather can work, that she can use without help,
      he can figure out by himself, without calling me every day for help, I don't want to be her tech support,
      I'm tired of explaining how it works, she is not good with technology, he's hopeless with gadgets,
      I'm terrible with tech, I'm not a tech person, technology scares her, gadgets baffle him,
      he gets frustrated with technology, she struggles with anything digital, I'm a dinosaur with these things,
      I'm a bit of a luddite, computer illiterate, she gets confused easily, all the settings confuse me,
      too many options overwhelm him, he keeps pressing the wrong thing, she can never find anything on it,
      he can't work out how to answer it, she panics when something pops up, it's her first smartphone at 80,
      he has never used a touchscreen, moving up from a flip phone and nervous, she has only ever had a landline,
      he's only used a keypad phone, first time smartphone user, she has dementia,
      he has memory problems and needs it obvious, big icons and plain menus, clear menus, no manual needed,
      I don't want to read instructions, pick up and use, works out of the box without fiddling,
      I don't want to learn anything new, I don't want to fiddle with settings, shouldn't need a degree to operate,
      a child could work it, self explanatory, easy to set up, not much to learn,
      my parents aren't educated and should be able to operate it, chalane mein aasan,
      I'm 78 and find these things bewildering, won't overwhelm her, he won't get lost in it,
      she just needs to find the call button, she finds it all bewildering, it's all a mystery to him,
      can't make head or tail of it, she calls me whenever something changes, he phones me to ask how to do everything,
      I'm the family help desk and I'm tired, I live far away and can't help her with it, it should just make sense,
      switch it on and go, obvious to operate, he doesn't know what an app is, she can't tell a text from an email,
      keep it painless, no head scratching, nothing to figure out, he's intimidated by smartphones,
      she's afraid of breaking something by tapping, nervous around gadgets, he hates technology,
      she's never used one before, not good with phones, I'm useless with these things, I'm too old to learn new tricks,
      I'm old school and want it plain, for my 80 year old dad, for my 85 year old grandmother, for my grandma,
      for my grandad, for my nan, for a pensioner, for my aging parents, he has Alzheimer's,
      she had a stroke and needs it plain, my brother has a learning disability, few buttons and no clutter,
      she keeps deleting things by accident, he dials people by mistake and gets flustered, no maze of settings,
      aasan phone, buzurg ke liye, dumbed down, grandma proof,
     he has never had a smartphone, never used a smartphone, she's coming from a flip phone,
     he gets lost in the settings, she has dementia and gets muddled, gadgets baffle me,
     he just wants to press a name and ring it,
      no faff, nothing fiddly, no fuss, the least confusing thing you sell, nothing confusing, needs to be simple,
      one he can work unaided, she panics at pop-ups, I never worked out the last one]
    relative_to_price: false
  size:
    label: Size
    keywords: [compact, lightweight, light weight, bulky, one hand|handed, single hand*, form factor, pocketable,
      fit|fits|fitting ~ pocket*|hand|hands|palm, fit|fits ~ in|into ~ pocket*|hand|hands|palm, perfect|right|good|great|nice|ideal size,
      too|bit|little|very|so heavy, phone|its ~ too big|large|wide|small, love|like the size|weight, easy|easier|comfortable|hard|awkward to hold|carry|grip,
      into|in ~ shirt|pants|jeans|front pocket*]
    hints: [size, sized, small, smaller, heavy, heavier, light, lighter, big, bigger, large, huge, weight, slim, thin, thick]
    not_about: [paper weight, heavy use|usage|user*|duty|app*|load*|task*, light use|usage|user*, has|some|of ~ weight, on the one hand, on one hand,
      screen|display|font|text|memory|storage|battery|sim size, size|sized of ~ screen|display, size|sized screen|display,
      big|bigger|large|huge|small|smaller screen|display|battery|memory|storage, notification|led|flash|blue light,
      big|huge|small deal|problem*|issue*|fan|plus|difference|upgrade|improvement|mistake|disappointment|complaint*|thing*|scratch*]
    praise: [it is compact and light, slips easily into my pocket, comfortable to hold in a small hand, the size is just right,
      thin and weighs almost nothing]
    complaints: [it is too big and heavy, it does not fit in my pocket, my thumb cannot reach across it, thick and heavy like a brick,
      bigger than I would like]
    favours_low: screen_size
    ask_words: [compact*, lightweight, light weight, bulky, one hand|handed, single hand*, onehanded, form factor,
      pocketable, pocket size*|friendly, size, weight, tiny, petite, smaller, smallest, lighter, lightest, slim,
      slimmer, fit|fits|fitting ~ pocket*|hand|hands|palm|purse|clutch, small|tiny|little hands,
      small|smaller|tiny|compact screen|display,
      not|no|nothing|dont|hate|without ~ huge|giant|massive screen|display|phone*,
      too|tired|sick|hate|no|not ~ big|large|huge|giant phone*, screen|display under|below|smaller|less ~ inch*,
      under|below|max ~ inch* screen|display, portable,
      small|light|little|thin phone|one|mobile|smartphone|device|handset]
    ask_hints: [small, light, heavy, big, huge, large, giant, massive, thin, mini, little, pocket*, brick*, grams,
      weigh*, thumb*, hands]
    asks: [small, light, thin, a small phone, a light phone, something small, something light, on the small side,
      as little as possible, a small light phone, mini, not too big, not heavy, not huge, nothing massive, not a brick,
      too big, too heavy, that's too large, isn't enormous, under 6 inches, no bigger than 5.8 inches, 6 inch or less,
      under 170 grams, weighs next to nothing, doesn't weigh a ton, fits in my pocket, slips into skinny jeans,
      women's pockets are a joke, it sticks out of my pocket, disappears in a pocket, goes in a little evening bag,
      fits in my running belt, I run with it and don't want it bouncing around, I jog with it on an armband,
      doesn't drag my shorts down, I have small hands, my hands are tiny, I can't reach the far corner with my thumb,
      I need both hands to use mine, I want to type with one thumb, usable while holding a baby in the other arm,
      I text while hanging on to the rail on the train, my wrist aches from holding it,
      my pinky hurts from propping it up, my hand cramps, she has arthritis and can't hold anything heavy, easy to hold,
      comfortable to grip, easy to carry, phones are all too big these days, everything now is the size of a tablet,
      I hate giant phones, I don't want a slab, not a surfboard, not a dinner tray, I miss when phones were little,
      like the old mini models, every gram counts when I hike, barely notice I'm carrying it,
      I can't get my fingers around it, handy size, halka phone, mine feels like carrying a paving stone,
      narrow enough to wrap my hand round, it flaps about when I run, bounces around on my runs,
      must go in a clutch with my keys, fits in a tiny handbag, goes in my jersey pocket, fits a breast pocket,
      my uniform has shallow pockets, it falls out of my pocket when I sit, digs into my leg when I cycle,
      pulls my trousers down, I can't sit down with it in my jeans, like holding a chopping board,
      like carrying a paperback, they've all turned into tablets, why are they all so enormous, who has hands that big,
      I'm petite, my fingers are short, my kid's little hands have to manage it,
      I have to shuffle it about to reach the top, thumb gymnastics, I only have the use of one hand,
      the other hand is always holding a leash, it hurts to hold for long, carpal tunnel so it must weigh little,
      weighs me down, featherweight, ultralight, dinky, teeny, discreet, unobtrusive, takes up no room, chota phone,
      the size phones used to be,
     my thumb can't reach the top, phones have become tablets, it has to go in a running belt,
     my wrist aches holding it, something like the old small ones, I don't want to carry a slab,
     it must slip into a shirt pocket, a small one for my hands,
      that isn't ginormous, not enormous, a wee phone, a dinky one, I wouldn't miss the bulk, the little version,
      less of a handful]
    relative_to_price: false
  value:
    label: Value
    keywords: [value, for|at the|this|its|that price|money|cost, bargain, overpriced, over priced, bang for, affordable, pricey, a steal,
      worth ~ money|price|penny|cost|cent|dollar, worth it, waste|wasted ~ money, price point,
      great|good|excellent|amazing|fair|reasonable|unbeatable|awesome|nice|best|perfect price|deal, half|third|fraction ~ price|cost,
      too expensive, considering|given the price|cost, inexpensive, break the bank]
    hints: [price, priced, worth, expensive, cost, costs, cheaper]
    not_about: [resale value, i|you|who value, pay|paying|paid the price, worth noting|mentioning, a great|good deal of]
    praise: [great value for the money, you get a lot for what you pay, the price is unbeatable, worth every penny]
    complaints: [not worth the price, far too expensive for what it is, a waste of money]
    ask_words: [value, vfm, bang for, for the|my|your money|price|buck,
      worth ~ money|price|penny|cost|cent|dollar|rupee|paying, money* worth, paisa vasool|wasool,
      price to|per performance|quality, price performance, cost effective, bargain*, overpriced, overpay*,
      per dollar|rupee|pound|euro|buck, good|great|best deal, punch* above]
    ask_hints: [worth, deal, rip off, ripped off, money]
    asks: [good value for money, best value, worth the money, worth it, the most for my money,
      gives me the most for the least, get a lot for what I pay, more phone for less cash, I want every dollar to count,
      make my money go furthest, stretch my money as far as it goes, each rupee should be well spent,
      I don't want to pay for a brand name, not paying extra for a badge, no paying for hype or marketing,
      I hate paying for features I'll never use, I don't want to get ripped off, not a rip off,
      flagship features without the flagship price, premium feel at a fraction of the cost,
      as good as the dear ones for half the price, the sweet spot between price and quality,
      best quality to price ratio, best specs for the cost, a smart buy, a steal, earns its price,
      justifies what it costs, money well spent, cheap but punches high, the best return on what I pay,
      I'm frugal and want the best deal, I want to feel I got more than I paid for, fairly priced for what it does,
      the most phone per pound, most of a flagship for a fraction, ninety percent of the best for half the price,
      the smartest buy for what it costs, I hate wasting money on hype, I want my money to go a long way,
      squeeze the most out of my budget, I count every penny and want the best return,
      where do I get the most for the least, nothing overpriced, no brand tax, I don't pay for logos,
      gives more than it costs, a hidden gem for the price, better than its price suggests, over delivers for the cost,
      sasta aur accha, kam daam mein zyada features, maximum features at minimum price,
      quality without paying through the nose, sensible money for good kit,
     every dollar has to count, I won't pay for a name, the smart buy, I hate feeling ripped off,
     the sweet spot of price and quality,
      the smartest buy, I always work out the unit price, I count every penny I get back]
    relative_to_price: false

off_topic: [seller*, vendor*, supplier, reseller, merchant, courier, shipping, shipped, shipment, delivery, delivered, arriv*, packag*, packing,
  refund*, customer service|support|care, tech support, warranty, restocking, transaction, listing, description,
  fast|quick|slow|speedy service|response|reply|replies|ship|dispatch|mail|post*, fast|quick to reply|respond|ship,
  came|come|comes|received|receive|sent|dispatched ~ fast|quick*|early, came|comes with ~ scratch*|crack*|dent*|percent,
  scratches|scratch|scuffs|scuff|marks ~ on ~ screen|display, battery health, mint|pristine|perfect|excellent|good|great condition,
  screen protector*|guard|cover*|film, protector*, tempered glass, charger, chargers, cable, cables, cord, adapter, earbuds, holster,
  otterbox, the|a|this|included|free|clear|silicone case|cover, cases]
other_remarks: [it is unlocked for any network, it works with my carrier, I just moved my SIM card over, it has dual SIM slots,
  the fingerprint reader is fast, face unlock is quick, bluetooth keeps disconnecting, the wifi drops, too much bloatware,
  plenty of storage for my music and videos, it got the latest Android update, I use it for calls and texts,
  the color is beautiful, the power button sticks, it will not turn on, it was locked to another account,
  I cannot send picture messages, the GPS is accurate, it has a headphone jack, the keyboard is easy to type on]

shoppers:
  brand_groups:
    android: {words: [android, andriod, droid], all_but: [apple]}
  not_about: [game changer*|changing|plan|over, fair game, im|am game, name of the game, new to the|this game,
    ahead of the game,
    football|soccer|basketball|baseball|hockey|league|kids|kid|son|sons|daughter|daughters|sports|ball|volleyball|softball|rugby game|games,
    watch*|film*|record*|stream* ~ game|games, game of thrones, game day, drop the|me, to play with,
    need|needed ~ phone|one|it fast|quick|quickly, i|we|she|he value|values, i|we really|most|also value,
    resale|trade value, trade in value, screen protector*|guard|shot*, home|lock|split screen,
    screen|screening calls|my, big|full|whole picture, black screen, battering, battered, cracked|smashed|broken|broke ~ screens, i screen,
    get the picture, picture this, google photos,
    store|storing|storage|space|room|hold ~ photos|pictures|pics, zoom call*|meeting*|class*, on|for|use zoom,
    signal app|messenger, on|use signal,
    may|might|will|to|i sound silly|odd|weird|strange|crazy|picky|like|dumb|stupid|cheap|rude,
    sound advice|choice|good|like|investment, out loud, for crying out loud, music to my ears,
    as|a|for backup phone|mobile|device, as a backup, cloud backup, wireless charging, charging cable|port, up to speed,
    on the one hand, on one hand, storage|memory|font|text|battery size, tiny budget|bit, smaller budget,
    slim budget|chance, native|spanish|english speaker, volume button*, insurance|warranty coverage,
    performance review|bonus, display unit|model, freezing cold|weather|outside, chip in, hanging out|around|on,
    last few|couple|two|three days ago, its complicated, cracked|smashed|shattered|broken screen|display,
    screen|display ~ cracked|smashed|shattered|broke, paint* ~ picture, signal from my,
    screen|display|battery repair|replacement, teach*|study|studying music, repair*|replac*|fix* the|my screen|display,
    camera|music shop|store|teacher, small price|thing|budget|favour|favor|request|ask,
    tough decision|choice|call|year|times, simple request|question|ask, quick one|question, speed dial, money can buy,
    is|are|was|completely|totally shot]
  not_brands: [apple of my, pixel density, pixel count, dead pixel, every pixel, each pixel, one plus point, google search,
    google maps, google pay, google photos,
    google drive, google play, google apps, google services, google fi, google assistant, google it, google docs,
    google meet, apple pay, apple music, apple pie, sony sensor, microsoft office, microsoft teams, cat videos,
    android auto, big apple, used to, new to, used a, used an, used one, never used, ever used, i used, be used]
  unlisted_asks: [headphone jack, has a headphone jack, a 3.5mm port, NFC, needs NFC for payments, tap to pay,
    contactless payments, wireless charging, supports wireless charging, an SD card slot, expandable storage, microSD,
    lots of storage, plenty of space for apps, room for all my files, eSIM, supports eSIM, a removable back,
    a fingerprint reader, fingerprint sensor, face unlock, a stylus, comes with a pen, an IR blaster, FM radio,
    a physical keyboard, real buttons, a flip phone, a foldable, USB-C, good GPS, accurate GPS for navigation,
    good wifi, wifi calling, reliable bluetooth, hotspot, doesn't overheat, doesn't get hot, no heating issues,
    stays cool, no bloatware, clean software, stock software, no ads, long software updates, years of security updates,
    gets updates, good for privacy, can be rooted, unlockable bootloader, custom ROM support, works with hearing aids,
    works with my smartwatch, works with Android Auto, Google Pay, Google services, works abroad, works in Europe,
    international roaming, works on Cricket, works on Google Fi, compatible with Mint Mobile, works with Jio,
    works on Straight Talk, works on Metro PCS, works on MetroPCS, works on Metro, works on Boost, works on Mint,
    works on Tracfone, works on US Cellular, works on Consumer Cellular, works on Xfinity, works on Visible,
    works on Vodafone, works on Airtel, a notification light, no notch, a good flashlight, strong vibration,
    parental controls, an SOS button, good for video calls, for WhatsApp, for Zoom meetings, good for email,
    call recording, a charger in the box, good resale value, looks stylish, a nice design, in pink, reliable,
    for a building site, for a construction site, for the job site, works with gloves, good for travel, thermal imaging,
    Spanish language menus]
  small_talk: [for calls and texts, just calls and texts, only for calling, just the basics, for social media,
    for browsing, I mostly text, for everyday stuff, for online classes, for my studies, for office work, a basic phone,
    it's her first phone, my kid's first phone, a phone for my teenager, a phone for my mom, it's for my dad,
    for my parents, a phone for my kid, my phone broke, I broke my phone, my phone fell and broke yesterday,
    my screen cracked, the screen is smashed, I dropped my phone and it's dead, my phone died, my phone finally died,
    it died last week, mine is dead, my old phone is dying, it won't switch on, it stopped charging,
    it's stuck in a boot loop, it no longer gets updates, my last phone lasted five years, my last one, last time,
    at last, last year's model is fine, I need it fast, need one quick, a quick recommendation, quick question,
    simple question, simple request, that's a tough one, tough call, times are tough, big fan, not a big deal,
    big upgrade, a big budget, small budget, a small gift, a little help, my little brother, a little more, light use,
    I'm a light user, heavy on the wallet, light on the pocket, easy on the wallet, pocket money, out of my own pocket,
    take it easy, drop the price, drop me some options, give me a break, won't break the bank, a game changer, I'm game,
    sounds good, sounds odd I know, I hear good things, I've heard they're good, listen, hear me out,
    I read the reviews, I've been reading up, call me picky, your call, good call, it's worth a try, worth a look,
    that's the deal, deal breaker, give it a shot, my best shot, long shot, I'm in charge of buying,
    they charge too much, free of charge, let's play it safe, watch out, I have a smartwatch, I have a proper DSLR,
    I have a console at home, I have a PC for that, I have a tablet for that, I use headphones anyway,
    I'm always near a charger, I'm at a desk all day, I work from home, my contract ended, I'm on a prepaid plan,
    I pay monthly for my plan, buying it outright, no contract, my carrier wants too much, trading in my old one,
    customer service was awful, the bar is low, price no bar, going on holiday next week, going to college,
    moving abroad, I'm retired, I'm a nurse, I work in an office, I'm a driver, all my family has them, blue bubbles,
    I want out of the ecosystem, all my apps are there, I'm used to it, solid choice, a solid phone, a strong contender,
    a bright idea, a smart phone, 128GB, 256 GB storage, 8GB RAM, at least 64gb, 4G, a 5G phone, unlocked,
    refurbished is fine, brand new, the latest model, stay connected with family, to keep in touch, for emergencies,
    dead set on it, flat budget, a flat no, power to you, hang on, slow down, tech support at work, hands down,
    rule of thumb, thumbs up, small price, at a small price, it's a small thing, one small request, a little favour,
    simple ask, simple really, a simple request, be quick, make it quick, quick one, I need one by tomorrow,
    need a replacement quickly, money's tight, money is tight since the move, I don't have much money,
    I'm short of money, I'm a student with little money, I want to save money, cheap as possible, tough choice,
    tough to choose, it's been a tough year, hard to decide, my budget took a hit, I've got some cash to play with,
    play money, because of the apps thing, my apps are all there, I have a TV from them,
    my TV and fridge are that brand, I have a tablet and a TV, it died on me, another one died, two of them failed,
    I'm confused by all the choices, the reviews confuse me, I'm lost, for my grandson, I'm bored stiff,
    they keep nagging me, you can guess, let me explain, picture this, here's my situation,
    my daughter suggested I ask here, I don't do much with it, my brother thinks I'm nuts, I've read a million reviews,
    after many years of loyal service, I hope you're well, mine got pinched, the dog ate it, I left it on a bus,
    the repair costs more than it's worth, not worth fixing, that's daylight robbery, I work at a shop, I text a lot,
    we use WhatsApp, I'm moving next week, I start a new job on Monday, for a trip next month,
    I'm going abroad for two weeks, as a wedding present, she passed her exams, he's been good this year,
    a light budget, bright side, on the bright side, loud and clear about this, a big no, huge thanks, last thing,
    one last thing, my last phone, the last one was fine, that's the bottom line, no hard feelings, drop me a line,
    in a pinch, water under the bridge, I get paid next week, nothing left until my wages come in, I'm skint,
    I do the buying for our office, ordering phones for my staff, I'm off all day tomorrow, the best money can buy,
    the very best there is, best of the best,
    I'd rather die, the third one to die on me, I want to look at something else, let me look at others,
    have a look for me, I switch all day, until payday, payday is next week, I'm on my lunch break, long story,
    long time no see, it's been a long day, I've been looking all day, for her birthday, on her 25th birthday,
    it's an anniversary present, a graduation gift, a gift for my sister, my boss is paying, I just moved here,
    a friend sent me here, I lost mine on the train, it was stolen at a concert, I left it in a taxi,
    I'm tired of researching, too many choices out there, sorry for my English, that has nothing to do with it]

brands:
  acer: {name: Acer}
  alcatel: {name: Alcatel}
  apple: {name: Apple, aliases: [iphone, i phone, ios]}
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
      - '(?<!ram )\b(\d+) ?(gb|tb|mb) (?:of )?(?:rom|storage|internal)'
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
    platinum, indigo, midnight, starlight, obsidian, onyx, sapphire, twilight, aurora, sage, hazel, porcelain]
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
    '\b(rog|razer|cmf) +phone\b': '\1_Phone'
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
    '(?<=\w) (?:\(5g\)|with 5g\b)': ' 5G'
    '\b(galaxy s) duos\b': '\1_Duos'
    ' [a-z] series\b|\bby nothing ': ' '
    # These were only ever sold with 5G, so naming it makes no new model.
    '\b((?:iphone \d+|(?:galaxy|samsung) s2[1-9]|pixel [5-9](?!\d))a?(?: (?:plus|pro|max|mini|ultra|fe|xl))*) 5g\b': '\1, 5G'
  other_products: [ipad, ipod, tablet, tab, pad, mediapad, kindle, mi band, galaxy fit, home mini,
    '(smart ?)?watch', 'gear (s\d?|fit\d?|vr)', buds, airpods, laptop,
    chromebook, 'hand.?held computer', costume, dummy, toy, landline, cordless, '(sd|memory) card', '(?<=gb )micro ?sd(?= for)', flash drive]
  accessories: [hotspot, router, modem, mifi, '[dw](on|in)gle', dock, '(ear|head)(phones?|buds?|sets?)', 'cases?', 'covers?',
    holster, 'protectors?', 'chargers?', 'cables?', 'adapters?', replacement, holder, mount, stylus pen, tempered glass,
    'sim (card|kit)', 'power ?bank', digitizer, battery for, speaker, moto mod, 'unlock(ing)? codes?', gift card]

# Model-written wordings that the prior also learns from: those whose words point the wrong way. X is a part.
parts: [camera, battery, battery life, screen, display, speaker, sound, sound quality, reception, performance,
  picture quality, build quality, software, keyboard, design, camera quality, battery backup, charging, size, quality]
negative: [X could be better, the X could be much better, X could have been better, the X could be a little better,
  X could have been a bit more, the X should be better, X would have been better, X can be improved, X needs improvement,
  the X could use some work, X has room for improvement, X leaves a lot to be desired, X is not up to the mark,
  X not upto mark, the X is not up to par, X is below par, the X is just average, X is very average, X is so so,
  the X is nothing special, X is nothing to write home about, don't expect much from the X, I expected more from the X,
  I expected a better X, X is not as good as I expected, the X is not as advertised, the X is not that great,
  the X isn't the best, not the greatest X, X is not its strong point, the only downside is the X,
  my only complaint is the X, the weak point is the X, everything is great except the X, I am not a fan of the X,
  I am not impressed with the X, the X is a let down, the X is a joke, X is hit or miss, the X is meh,
  the X is far from perfect, the X used to be good, the X is no better than my old one, the X is worse than my last one,
  good luck with the X, the X is a step down, so much for the great X, the X is underwhelming, X is barely acceptable]
positive: [the X couldn't be better, could not ask for a better X, I couldn't be happier with the X,
  no complaints about the X, I can't complain about the X, never had a problem with the X, no issues with the X at all,
  the X has never let me down, the X does not disappoint, X is not bad at all, the X isn't bad for the price,
  I can't fault the X, you can't beat the X, the X is second to none, the X is hard to beat, nothing beats the X,
  the X is the only good part, the only thing I like is the X, the only good thing is the X, the best part is the X,
  the X is better than I expected, the X is insane, the X is unreal, the X is a beast, the X is killer, X is top notch,
  the X blew me away, the X is to die for, the X is ridiculously good, I can't say enough about the X,
  the X is a big step up, the X puts my old one to shame, the X is more than enough for me, I never worry about the X,
  there is nothing wrong with the X, I did like the X, the X works as it should, the X is no slouch]
neutral: [I have not used the X much yet, time will tell about the X, now about the X, as for the X,
  X depends on how you use it, you can change the X in the settings, I will update on the X later, X is unknown yet,
  let's talk about the X, the X is the same as on the other model]
other: [my old phone had a terrible X, my last one had a great X, I needed something with a good X,
  I was looking for a better X, the X on my previous phone was awful, my priority was a good X,
  I read that the X is bad, the seller promised a good X, I hope the X holds up, if the X fails I will send it back]

# What is not news. A genre is known by a pattern in the headline, or a section in the URL's path.
# Patterns ignore case except inside (?-i:...). The first genre that matches names the piece.
genres:
  - name: a live blog
    headline: ['\blive(?: updates?| blog| coverage| news)\b', '(?:^|[-–—:] ?)live(?::|$)', '\blive:', '\bas it happened\b', '\blatest (?:news|updates)\b', '^the latest\b']
    sections: [live, live-news, live-updates, liveblog]
  - name: a shopping deal
    headline: ['\d+% off\b', '[$£€][\d,.]+ off\b', '\b(?:on sale|lowest price|record[- ]low price|all-time low|promo codes?|coupons?|discount codes?|black friday|prime day)\b', '\bsave (?:up to |over )?[$£€\d]', '\b(?:best|top|today''s) .{0,30}deals\b', '\b(?:just|only|under|down to|drops to) [$£€][\d,.]+\b(?! ?(?:[mbt]illion|bn|m|b)\b)', '\bfor [$£€]\d+\.\d\d\b(?! ?(?:[mbt]illion|bn|m|b|a|per)\b)', '^(?:get|grab|snag|score|buy) ']
    sections: [deals, deal, shopping, coupons, thefilter]
  - name: an advert
    headline: ['\b(?:sponsored|advertorial|webinar|whitepaper|giveaway|partner content|paid post)\b', '\b(?:register|sign up|subscribe) (?:now|for|to)\b', '^(?:show|ask|tell|launch) HN\b']
    sections: [sponsored, advertorial, partner-content, press-release, press-releases, councils]
  - name: a listicle
    headline: ['^(?:the |these |top )?(?:\d{1,2}|three|four|five|six|seven|eight|nine|ten)\+? (?:[\w''-]+ ){0,4}(?:ways|things|tips|tricks|reasons|trends|predictions|lessons|takeaways|questions|signs|steps|mistakes|tools|apps|gadgets|products|stories|features|moments|charts|ideas|habits|rules|facts|myths|breakthroughs|highlights|skills|stocks|books|movies|shows|games)\b', '^(?:the |these )?\d{1,2} (?:best|most|biggest|essential|top|of the)\b', '\b(?:the|top) (?:(?:\d+|three|four|five|six|seven|eight|nine|ten) )?(?:best|worst|coolest|weirdest|most (?:exciting|interesting|anticipated))\b', '\btop \d+\b', '\b\d+ best\b', '^best\b', '\branked$', '\b(?:\d+|three|four|five|six|seven|ten) (?:key |big )?(?:takeaways|things|ways|reasons|tips)\b']
  - name: a round-up
    headline: ['\b(?:newsletter|round-?up|recap|digest|briefing|bulletin|icymi|week in|this week''s|year in review|at a glance|everything (?:\w+ ){0,3}(?:announced|revealed|unveiled|we know)|and more\b|& more\b|highlights$|top headlines|morning (?:news|squawk|report))', '^\d{1,2}/\d{1,2}\b', '\b(?:stock market today|futures:|what to (?:expect|watch))']
    sections: [newsletter, newsletters]
  - name: a broadcast or gallery
    headline: ['\b(?:podcast|in pictures|in photos|full interview|transcript|quiz|crossword|hints and answers|cartoon)\b', '^(?:watch|video|listen|photos?|image)\b', '[-–—|] video$', '(?-i: video)$', '\[video\]']
    sections: [video, videos, audio, podcast, podcasts, gallery, sounds, av, picture]
  - name: an opinion piece
    headline: ['^(?:opinion|commentary|comment|editorial|analysis|column|letters?|op-ed|essay|perspective|viewpoint)\s*[:|]', '\| (?:opinion|editorial|letters?|analysis)', '(?-i:\| [A-Z][\w''-]+ [A-Z][\w''-]+(?: and .*)?$)', '\bview on\b', '^(?:it''s time|let''s|don''t|stop|forget|beware|sorry|no,|yes,)', '\b(?:must|should|needs? to)\b(?!.*\b(?:says?|rules?|warns?|tells?|finds?)\b)(?<!says )']
    sections: [opinion, opinions, commentisfree, commentary, comment, columns, editorials, letters, voices, perspective]
  - name: a reaction
    headline: ['\b(?:slams|bashes|mocks|rips|ridicules|taunts|fumes|rages|reacts?|lashes out|hits (?:back|out)|fires back|claps back|weighs in|speaks out|breaks silence)\b(?! with)']
  - name: a review or personal piece
    headline: ['\breview\s*[:|–—-]', '^review\b', '\b(?:hands[- ]on|first look|first impressions|test drive|vs\.?|versus)\s', '(?-i:\bI\b(?![./-])(?<!\w I))', '(?-i:\bI(?:''\w+)? [a-z])', '\b(?:my|me|we|we''(?:re|ve|ll)|our)\b']
    sections: [review, reviews]
  - name: an advice piece
    headline: ['^how to\b', '\b(?:how|where|when) to (?:watch|get|use|buy|see|stream|stay|fix|protect)\b', '\b(?:you|your|you''(?:re|ll|ve))\b', '\b(?:tips|guide to|tutorial|cheat sheet|recipe|horoscope)\b']
    sections: [how-to, howto, guides, advice, recipes]
  - name: an explainer or feature
    headline: ['^(?:why|how|what|when|where|which|inside|meet|behind|here''s|here are|this is|these|this|rethinking|understanding|beyond|the (?:case|future|rise|truth|problem|year|real|hidden|secret))\b', '(?-i:^Who\b)', ': (?:why|how|meet|inside|the (?:year|future|rise|case))\b', '^(?:see|find out) (?:how|why|what)\b', '\?$', '^(?:is|are|can|could|will|does|do|did|has|have)\b.*\?', '\b(?:here''s (?:what|why|how)|what to know|what (?:it|that|this) means|explained|explainer|fact[- ]check|q&a|interview|predictions?|to watch in|outlook for)\b', '\((?:19|20)\d\d\)$', '^20\d\d (?:is|was|will)\b']
    sections: [features, feature, magazine, long-reads, explainers, analysis]

# Verbs with which a headline says that something happened, their irregular past forms, and the
# participles that stand without "is".
events: >-
  abandon abuse accelerate accuse acquire acquiring add admit adopt affirm agree aim allege allow
  announce apologise apologize appeal appoint approve arrest arrive ask attack award axe back ban
  bar beat began begin blame block bomb book boost bought break bring broke broken brought build
  built burn buy bypass call cancel capture catch caught cause cede challenge charge choose chose
  cite claim clash clear climb close collapse complete compromise condemn confirm consider
  considering convict crack crash create cut debut decide declare decline deepen defeat defend delay
  deliver demand deny deploy deport destroy detain detect develop diagnose die died dies disclose
  discover discuss dismiss dispute disqualify disrupt ditch double drop earn ease eject elect
  eliminate emerge end enter erupt escalate evacuate examine exceed execute exit expand exploit
  expose extend face facing fail fall fell file find fine fire fix flag fled flee force form found
  freed frees freeze froze gain gave give grant grew grow hack halt halve held hijack hire hit hold
  identify impose increase indict infect injure ink intensify introduce invade invest investigate
  investigating invite issue jail join jump kill lack laid land launch lay laying lead leak leave
  left let lift limit link lose lost lower manipulate meet merge met miss move name near offer open
  order oust outlaw outline outpace overhaul overtake overtook overturn paid pass patch pause pay
  pick plan plead pledge plunge post postpone prepare preparing probe probing promise propose
  protest publish pull push quit raid raise rally reach recall recognise recognize recommend record
  reduce refuse reject release remove renew reopen replace report rescue reset resign restore
  restrict resume retire return reveal reverse reviewing revise revive revoke rise roll rose rule
  sack said sank say scale scrap secure seek seeking seize sell send sent sentence set settle shift
  ship shoot shot show shrink shut shutting sighted sign sink slam slash slide slip slow slump soar
  sold solve sought spied spike split spot spread start steal step stole stolen stop strike struck
  sue suffer suggest suing summon surge surpass suspend swap sworn take taken target tell test
  threaten tighten told took top trap trick trigger triple tumble turn uncover unearth unite unveil
  update upheld uphold urge veto visit vote vow warn weigh weighing win withdraw withdrawn withdrew
  won wound write wrote
before_a_noun: a an the of for in on amid with its their his her new first big major

# Signs that a story has consequences beyond the firm that announced it.
stakes: >-
  [\d.]*(?:billion|trillion|bn) \d+b government\w* administration ministers? president regulators?
  watchdog officials? agency agencies parliament congress senate lawmakers? courts? judges? lawsuits?
  sue[sd]? settle\w* bans? banned illegal laws? treaty sanctions? tariffs? probes? investigat\w+
  police arrest\w* deaths? dead dies? killed victims? injur\w+ abus\w+ emergency evacuat\w+ outbreak
  recalls? breach\w* layoffs? bankrupt\w* acqui\w+ merger record(?!s) unprecedented
  attack\w* hack(?:ed|ers?) malware steal\w* stolen vulnerabilit\w+ exploited

# What is not news. A genre is known by a pattern in the headline, or a section in the URL's path.
# Patterns ignore case except inside (?-i:...). The first genre that matches names the piece.
genres:
  - name: a live blog
    headline: ['\blive(?: updates?| blog| coverage| news)\b', '(?:^|[-–—:] ?)live(?::|$)', '\blive:', '\bas it happened\b', '\blatest (?:news|updates)\b', '^the latest\b']
    sections: [live, live-news, live-updates, liveblog]
  - name: a shopping deal
    headline: ['\d+% off\b', '[$£€][\d,.]+ off\b', '\b(?:on sale|lowest price|record[- ]low price|all-time low|promo codes?|coupons?|discount codes?|black friday|prime day)\b', '\bsave (?:up to |over )?[$£€\d]', '\b(?:best|top|today''s) .{0,30}deals\b', '\b(?:just|only|under|down to|drops to) [$£€][\d,.]+\b(?! ?(?:[mbt]illion|bn|m|b)\b)', '^(?:get|grab|snag|score|buy) ']
    sections: [deals, deal, shopping, coupons, thefilter]
  - name: an advert
    headline: ['\b(?:sponsored|advertorial|webinar|whitepaper|giveaway|partner content|paid post)\b', '\b(?:register|sign up|subscribe) (?:now|for|to)\b', '^(?:show|ask|tell|launch) HN\b']
    sections: [sponsored, advertorial, partner-content, press-release, press-releases, councils]
  - name: a listicle
    headline: ['^(?:the |these |top )?(?:\d{1,2}|three|four|five|six|seven|eight|nine|ten)\+? (?:[\w''-]+ ){0,4}(?:ways|things|tips|tricks|reasons|trends|predictions|lessons|takeaways|questions|signs|steps|mistakes|tools|apps|gadgets|products|stories|features|moments|charts|ideas|habits|rules|facts|myths|breakthroughs|highlights|skills|stocks|books|movies|shows|games)\b', '^(?:the |these )?\d{1,2} (?:best|most|biggest|essential|top|of the)\b', '\b(?:the|top) (?:\d+ )?(?:best|worst|coolest|weirdest|most (?:exciting|interesting|anticipated))\b', '\btop \d+\b', '^best\b', '\branked$', '\b(?:\d+|three|four|five|six|seven|ten) (?:key |big )?(?:takeaways|things|ways|reasons|tips)\b']
  - name: a round-up
    headline: ['\b(?:newsletter|round-?up|recap|digest|briefing|bulletin|icymi|week in|this week''s|year in review|at a glance|everything (?:\w+ ){0,3}(?:announced|revealed|unveiled|we know)|and more\b|& more\b|highlights$|top headlines|morning (?:news|squawk|report))', '^\d{1,2}/\d{1,2}\b', '\b(?:stock market today|futures:|what to (?:expect|watch))']
    sections: [newsletter, newsletters]
  - name: a broadcast or gallery
    headline: ['\b(?:podcast|in pictures|in photos|full interview|transcript|quiz|crossword|cartoon)\b', '^(?:watch|video|listen|photos?|image)\b', '[-–—|] video$', '(?-i: video)$', '\[video\]']
    sections: [video, videos, audio, podcast, podcasts, gallery, sounds, av, picture]
  - name: an opinion piece
    headline: ['^(?:opinion|commentary|comment|editorial|analysis|column|letters?|op-ed|essay|perspective|viewpoint)\s*[:|]', '\| (?:opinion|editorial|letters?|analysis)', '(?-i:\| [A-Z][\w''-]+ [A-Z][\w''-]+(?: and .*)?$)', '\bview on\b', '^(?:it''s time|let''s|don''t|stop|forget|beware|sorry|no,|yes,)', '\b(?:must|should|needs? to)\b(?!.*\b(?:says?|rules?|warns?|tells?|finds?)\b)(?<!says )']
    sections: [opinion, opinions, commentisfree, commentary, comment, columns, editorials, letters, voices, perspective]
  - name: a review or personal piece
    headline: ['\breview\s*[:|–—-]', '^review\b', '\b(?:hands[- ]on|first look|first impressions|test drive|vs\.?|versus)\s', '(?-i:\bI\b(?![./-])(?<!\w I))', '(?-i:\bI(?:''\w+)? [a-z])', '\b(?:my|me|we|we''(?:re|ve|ll)|our)\b']
    sections: [review, reviews]
  - name: an advice piece
    headline: ['^how to\b', '\b(?:how|where|when) to (?:watch|get|use|buy|see|stream|stay|fix|protect)\b', '\b(?:you|your|you''(?:re|ll|ve))\b', '\b(?:tips|guide to|tutorial|cheat sheet|recipe|horoscope)\b']
    sections: [how-to, howto, guides, advice, recipes]
  - name: an explainer or feature
    headline: ['^(?:why|how|what|when|where|which|inside|meet|behind|here''s|here are|this is|these|this|rethinking|understanding|beyond|the (?:case|future|rise|truth|problem|year|real|hidden|secret))\b', '(?-i:^Who\b)', '\?$', '^(?:is|are|can|could|will|does|do|did|has|have)\b.*\?', '\b(?:what to know|what (?:it|that|this) means|explained|explainer|fact[- ]check|q&a|interview|predictions?|to watch in|outlook for)\b', '\((?:19|20)\d\d\)$', '^20\d\d (?:is|was|will)\b']
    sections: [features, feature, magazine, long-reads, explainers, analysis]

# Verbs with which a headline says that something happened, and their irregular past forms.
events: >-
  abandon accelerate accuse acquire add admit adopt agree aim allege allow announce appeal appoint approve arrest ask
  attack award axe back ban bar beat begin began block book boost break broke bring brought build built
  buy bought call cancel capture cede challenge charge claim clear climb close collapse complete
  condemn confirm consider convict crack crash create cut debut decide declare decline defeat defend
  delay deliver demand deny deploy destroy detain detect develop die died disclose discover dismiss
  disrupt double drop earn ease elect eliminate end enter evacuate examine exceed exit expand exploit expose
  extend face fail fall fell file find found fine fire fix flag force form freeze froze gain give gave
  grant grow grew hack halt hire hit hold held identify impose increase indict injure ink introduce
  invest investigate issue join jump kill lack land launch lay laid lead leak leave left let lift limit link
  lose lost lower merge miss move name near offer open order oust outline overhaul overtake overtook
  overturn pass patch pause pay paid pick plan plead pledge plunge post postpone prepare probe promise
  propose publish pull push quit raise reach recall recommend record reduce refuse reject release
  remove renew reopen replace report reset resign restore restrict resume retire return reveal reverse
  revise revoke rise rose roll rule sack say said scale scrap secure seek sought seize sell sold send
  sent sentence set settle shift ship show shrink shut sign sink sank slam slash slide slip slow slump
  soar spike split spot spread start steal stole step stop strike struck sue suffer suggest surge
  surpass suspend take took target tell told test threaten tighten top trigger tumble uncover unveil
  update uphold upheld urge veto vote vow warn win won withdraw withdrew write wrote
before_a_noun: a an the of for in on amid with its their his her new first big major

# Signs that a story has consequences beyond the firm that announced it.
stakes: >-
  [\d.]*(?:billion|trillion|bn) \d+b government\w* administration ministers? president regulators?
  watchdog officials? agency agencies parliament congress senate lawmakers? courts? judges? lawsuits?
  sue[sd]? settle\w* bans? banned illegal laws? treaty sanctions? tariffs? probes? investigat\w+
  police arrest\w* deaths? dead dies? killed victims? injur\w+ abus\w+ emergency evacuat\w+ outbreak
  recalls? breach\w* layoffs? bankrupt\w* acqui\w+ merger record(?!s) unprecedented

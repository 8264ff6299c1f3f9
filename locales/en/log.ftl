### The log: history, game sessions, campaigns, exports and erasing.

## The history. $filters are the filter-* messages that apply, in that order

button-newer = Newer
button-older = Older
history-none-so-far = No rolls { $filters } so far.
history-goes-on = The search goes on with the next page.
history-erased = The log has no rolls this far back any more.
history-none = No public rolls { $filters }.
history-none-yet = No public rolls { $filters } yet.
history-heading = **Rolls** { $filters }
history-verdict =
    { $whole ->
        [campaign] Whole campaign: { $verdict }
       *[channel] Whole channel: { $verdict }
    }
filter-die = with a `d{ $sides }`
filter-roll = of `{ $dice }`
filter-label = labelled “{ $label }”
filter-text = matching “{ $text }”
filter-player = by { $player }
# $session is written like #3 “The Mines”.
filter-session = in session { $session }
filter-campaign = in the campaign “{ $name }”
filter-channel = in this channel
filter-since = since { $time }
filter-until = until { $time }
# A roll that changes an earlier one. Both are written like #12.
history-follow-up = { $number } from { $parent }
history-faces-chart = { $die }: { $count } drawn
history-simulated = The expected counts are simulated.
history-latest = At most the latest { $count } rolls.
history-bad-date = I cannot read “{ $typed }” as a time for `{ $option }`. Write a day as `2026-12-22`, `yesterday` or `tuesday`, a time as `2026-12-22 18:30`, or how long ago as `90min`, `12h`, `7d` or `2w`. Days and times are UTC.
history-needs-permission = Reading this channel's log needs the Read Message History permission.
history-one-at-a-time = The history shows one kind of roll at a time. Name a die such as `d20`, or a roll such as `2d6`.
history-backwards = `since` is later than `until`, so no roll can match. Swap them.
history-expired = These pages are too old to turn. Run `/history` again.
# What `since` and `until` understand, in lower case. Keep this order and these separators. A / stands between two spellings of one day.
history-days = today, yesterday, monday, tuesday, wednesday, thursday, friday, saturday, sunday

## Game sessions. $session is written like #3 “The Mines”

session-rare-high = Rare high
session-rare-low = Rare low
session-rare-roll = **{ $title }** { $number } { $player }: { $total } on `{ $dice }`
session-choice =
    { $count ->
        [one] ({ $count } roll)
       *[other] ({ $count } rolls)
    }
session-open-choice =
    { $count ->
        [one] ({ $count } roll, open)
       *[other] ({ $count } rolls, open)
    }
session-not-covered = Not in the proof: I was restored from a backup, so this game session's seed may be known. Use `/session end`, then start another.
session-started = Session { $session } has started
session-gm-is = { $gm } is the GM, and can view `gm` and `blind` rolls.
session-commitment-follows = Public rolls now come from a secret seed. This is my commitment to it:
session-seed-later = `/session end` shows the seed, so anyone can check the rolls.
session-proof-too-large = The proof is too large for Discord. My host can write it with `{ $command }`.
session-how-to-check = To check every roll, save the file and give it to `/verify`, or run `{ $command }`.
session-how-to-check-pieces = To check every roll, save all { $total } pieces of the proof and run `{ $command }`.
session-proof-piece = Proof, piece { $number } of { $total }
session-recap-later = For the recap and the proof file, run `{ $command }`.
session-commitment = Commitment: `{ $hash }`
# A head is the hash at the end of the proof's chain.
session-latest-head = Latest head: `{ $hash }`
session-none-yet = This channel has had no game sessions. Start one with `/session start`.
session-listed-gm = GM { $gm }
session-listed-open = open
session-older = Older ones are not listed.
session-list-tip = `/session list name:` shows any one's recap and proof.
session-rolls =
    { $count ->
        [one] { $count } public roll
       *[other] { $count } public rolls
    }
session-rolls-and-hidden =
    { $count ->
        [one] { $count } public roll and { $hidden } hidden
       *[other] { $count } public rolls and { $hidden } hidden
    }
session-ended = Session { $session } has ended
session-is-open = Session { $session } is open
# In these four, $rolls is one of the two messages above that count them.
session-ended-summary = { $rolls } in { $duration }.
session-ended-summary-with-gm = { $rolls } in { $duration }, with { $gm } as GM.
session-open-summary = { $rolls } since { $time }.
session-open-summary-with-gm = { $rolls } since { $time }, with { $gm } as GM.
session-seed = Seed: `{ $hash }`
session-last-head =
    { $count ->
        [one] Head after { $count } record: `{ $hash }`
       *[other] Head after { $count } records: `{ $hash }`
    }
# These four stand for $duration.
duration-moment = under a minute
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-hours = { $hours } h { $minutes } min
duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
# Stands for $gm where that user's data was erased.
session-erased-gm = its GM
session-already-open = Session { $session } is still open. It ends when { $gm } or a manager runs `/session end`.
session-needs-role = In this server, only { $role } and managers can run game sessions.
session-not-theirs = Only { $gm } or a manager can end session { $session }.
session-unknown = This channel has no game session called “{ $name }”. See `/session list`.
session-no-proof-yet = Session { $session } is still open, so its seed is still secret.
session-cannot-announce = Nobody else would see the session start, because you lack the Use External Apps permission here. Ask someone who has it, or add me to the server.
session-none-open = No game session is open in this channel.

## Campaigns

campaign-earlier = Earlier rolls here stay in their own log: `/history earlier:True`.
campaign-started = Campaign “{ $name }” has started
campaign-started-effect = Public rolls in { $channel } and its public threads now share one log, and will be visible throughout the campaign, in every channel that joins it.
campaign-started-tip = `/campaign join` adds another channel or a private thread.
campaign-joined = Joined the campaign “{ $name }”
campaign-joined-effect = From now on, public rolls here and in any public threads will be visible throughout the campaign, in every channel that joins it.
campaign-joined-reading = All of the campaign's log can be read here.
campaign-left = Left the campaign “{ $name }”
campaign-left-effect = This channel has its own log again. What was rolled for the campaign stays there.
campaign-ended = Campaign “{ $name }” has ended
campaign-ended-effect = Its log stays with { $channel }. Every other channel and thread has its own again.
campaign-start-effect = { $channel } has a log already. It becomes the campaign's, so its rolls and game sessions will be visible throughout the campaign, in every channel that joins it.
campaign-start-question = Start the campaign “{ $name }”?
campaign-end-effect = Nothing is erased, but the whole log can then be read only in { $channel }. If that is a forum, use `/export` first.
campaign-end-question = End the campaign “{ $name }” for all its channels?
campaign-starter = started by { $user }
campaign-here = **Here: **{ $campaign }
campaign-channels = { $channels }, with their public threads
campaign-elsewhere = Elsewhere in this server
campaign-older = `/campaign join` offers the older ones as you type.
campaign-who-sees = A campaign of other channels is listed for managers, and for who started it.
campaign-bad-name = A campaign's name has 1 to { $most } characters.
campaign-name-taken = This server has a campaign called “{ $name }”. Choose another name, or use `/campaign join`.
campaign-unknown = This server has no campaign called “{ $name }”. See `/campaign list`.
campaign-in-this-one = This channel is in the campaign “{ $name }” already. Use `/campaign leave` first.
campaign-in-one = This channel is in a campaign already. Use `/campaign leave` first.
campaign-needs-role = Starting a campaign needs the Manage Server permission, or the role { $role }.
campaign-needs-permission = Starting a campaign needs the Manage Server permission, or the role that `/settings gm_role` names.
campaign-not-theirs = Only { $starter } or a manager can change which channels are in that campaign.
campaign-managers-only = Only a manager can change which channels are in that campaign.
campaign-confirmed = Confirmed.
campaign-cancelled = Nothing was changed.
campaign-question-gone = That question is out of date. Run `/campaign` again.
campaign-in-none = This channel is in no campaign. `/campaign start` starts one.
campaign-parent-in-one = This thread's channel is in a campaign already. `/campaign join` brings the thread into one.
campaign-session-open = A game session is open here. Use `/session end` first.
campaign-cannot-announce = A change to a campaign is announced in the channel, and I can only answer you in private here. You need the Use External Apps permission.

## Exports. The files themselves are in English

export-one = **1 roll**, number { $first }
export-several =
    { $count ->
        [one] **{ $count } roll**, numbers { $first } to { $last }
       *[other] **{ $count } rolls**, numbers { $first } to { $last }
    }
export-part = { $rolls } (file { $number } of { $total })
export-plain = Public rolls only. Times are UTC.
export-compressed = Compressed to fit: unpack it first. Times are UTC.
export-goes-on = The log goes on, but no more fits one answer.
button-rest = Get the rest
export-page = Here is the log as one page. Open it in a browser, or put it on any website.
export-page-names = It shows players' names and labels, so ask them before you publish it.
export-empty-session = That game session has no public rolls to export.
export-empty = This channel has no public rolls to export.

## Erasing

forget-final = It cannot be undone.
forget-me = Erase your data everywhere?
forget-me-effect = This erases your rolls, luck, streaks, display names, characters and personal macros in every server and chat.
forget-me-note = Counts of faces stay without your name, so that no fairness verdict changes. Messages already posted in Discord stay too.
forget-channel = Erase this channel's log?
forget-channel-effect = This erases everyone's rolls, game sessions and fairness counts here, and the channel will be told that you did.
forget-keep-a-copy = To keep a copy, use /export first. Messages already posted in Discord stay.
forget-part = Erase what was rolled in this channel?
forget-part-effect = This erases everyone's rolls from here, also in the campaign's log, and the channel will be told that you did.
forget-part-note = The campaign keeps the rolls of its other channels and threads, its game sessions and its fairness counts.
forget-campaign = Erase this campaign?
forget-campaign-effect = This erases the rolls, game sessions and fairness counts of all its channels, and ends it. This channel will be told that you did.
erased-me =
    Your data is erased: { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } and { $macros ->
        [one] { $macros } macro
       *[other] { $macros } macros
    }.
erased-channel = This channel's log is erased.
erased-channel-by =
    { $count ->
        [one] { $manager } erased this channel's log of { $count } roll.
       *[other] { $manager } erased this channel's log of { $count } rolls.
    }
erased-channel-note = Roll numbers and fairness counts start again.
erased-part = This channel's rolls are erased.
erased-part-by =
    { $count ->
        [one] { $manager } erased this channel's { $count } roll.
       *[other] { $manager } erased this channel's { $count } rolls.
    }
erased-part-note = The campaign goes on, and its numbers and fairness counts stay.
erased-campaign = The campaign is erased.
erased-campaign-by =
    { $count ->
        [one] { $manager } erased this campaign and its log of { $count } roll.
       *[other] { $manager } erased this campaign and its log of { $count } rolls.
    }
erased-campaign-note = Each of its channels and threads has its own log again.
forget-interrupted = The database stopped answering, so some data may be left. Run `/forget` again in a moment to finish.
forget-managers-only = Erasing a channel's log needs the Manage Server permission. `/forget scope:me` erases your own data.
forget-session-open = This channel's log cannot be erased during a game session. Use `/session end` first.
forget-not-yours = That button is not for you here. Run `/forget` yourself.
forget-cancelled = Nothing was erased.
forget-cannot-announce = Erasing a log is announced in the channel, and I can only answer you in private here. You need the Use External Apps permission.

### Words that many replies share, and what the bot says when it is at fault.

## This language

# In the language itself. Charts and tables are in English if their font lacks a letter of this.
language-name = English
# ltr or rtl.
language-direction = ltr
# The locales of Discord that get this language's descriptions of commands, with spaces between them.
language-locales = en-US en-GB

## Numbers and lists

list-separator = ,{" "}
# A chance, as in 1 in 6.
one-in = 1 in { $tries }
# What follows the number, with any space before it.
percent-sign = %
# A range of numbers.
from-to = { $from } to { $to }
# A figure or a chance that was simulated.
about = about { $figure }
# A name, and what belongs to it.
titled = { $title }: { $text }
in-quotes = “{ $words }”
and-more = { $list } and { $count } more
count-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
count-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
count-macros =
    { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    }
count-times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
# A player who rolls as their character.
as-character = { $player } as { $character }
button-confirm = Confirm
button-cancel = Cancel
line-number = Line { $line }: { $problem }

## When the bot is at fault

failure-not-rolled = **Not rolled.** I could not write to the log, and I show no roll that is not in it. Try again in a moment.
failure-store-unavailable = **Not done.** I could not reach my database. Try again in a moment.
failure-unconfirmed = **No result.** My database stopped answering, so that may have been recorded or not. Check /history before you try again.
failure-no-entropy = **Not rolled.** I could not get secure random numbers. Try again in a moment.
failure-already-working = **One at a time.** I am still working on your last request. Try again when it is done.
failure-busy = **I am busy with large calculations.** Try again in a minute. Rolls still work.
failure-too-large-to-keep = **Not rolled.** That would take about a megabyte of the log. Use fewer repeats or dice.
failure-unreadable = **Not done.** Discord sent me that in a form I cannot read. Tell the bot's host.
failure-perhaps-not-posted = **Discord may have lost one of my messages.** The command was carried out.
failure-internal = **Something went wrong on my side.** Try again, and tell the bot's host if it keeps happening.
failure-unknown = **I do not know that one.** It may be from another version of me. Restart Discord and type the command again.
failure-rate-limited =
    { $seconds ->
        [one] **Too many commands.** Try again in a second.
       *[other] **Too many commands.** Try again in { $seconds } seconds.
    }
failure-overspent =
    { $seconds ->
        [one] **Time for a pause.** Your last commands took a lot of work or room. Try again in a second.
       *[other] **Time for a pause.** Your last commands took a lot of work or room. Try again in { $seconds } seconds.
    }
failure-not-posted = **Discord would not post my reply.** The command was carried out. Discord said: { $reason }
one-moment = One moment…
shortened = … shortened to fit
files-left-out =
    { $count ->
        [one] A file was too large to attach here.
       *[other] { $count } files were too large or too many to attach here.
    }
files-refused = Discord would not take the attachment here.
words-refused = This server blocks a word in that, so labels and names are left out.
failure-file-too-large = I read files of up to { $most } MiB here, and this one is larger.
failure-needs-server = That command works only in a server.
failure-file-unreachable = I could not fetch that file from Discord. Attach it again.
failure-question-gone = That question has expired. Type the command again.

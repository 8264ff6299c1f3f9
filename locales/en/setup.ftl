### Characters, settings, autocomplete and macros.

## Characters

character-created = You now roll as { $name } here.
character-macros = `/macro save` now saves to this character, as in `/macro save name:init dice:3`.
character-resumed = You roll as { $name } here, with their macros.
character-left = You no longer roll as { $name } here. `/character use` brings them back.
character-deleted = Deleted { $name }. Rolls in the log keep the name.
character-file =
    { $count ->
        [one] The file has their { $count } macro, for `/macro import`.
       *[other] The file has their { $count } macros, for `/macro import`.
    }
character-none-yet = No characters yet. Try `/character use name:Mira`.
character-in-use = in use here
character-list = Your characters
character-unknown = None of your characters is called “{ $name }”. `/character list` shows them all.
character-bad-name = A character's name has 1 to { $most } characters.
character-full = You have { $most } characters, which is the limit. Make room with `/character delete`.
character-none-in-use = You play no character here. `/character use` chooses one.

## Settings

settings-title = Server settings
settings-saved = Settings saved
settings-gm-role = `gm_role` { $role }. This role may start game sessions and change server macros.
settings-no-gm-role = `gm_role` not set. Anyone may start a game session.
settings-keep-days =
    { $days ->
        [one] `keep_days` **{ $days } day**. Older rolls are erased for good, within the hour.
       *[other] `keep_days` **{ $days } days**. Older rolls are erased for good, within the hour.
    }
settings-no-keep-days = `keep_days` not set. Rolls are kept until someone erases them.
# $name is language-name. A translation adds that a model made it.
settings-language = `language` **{ $name }**. All replies here are in it.
settings-no-language = `language` not set. Public replies follow the server's language, and private ones the reader's.
settings-clearing = To clear one: { $values }.
settings-days-out-of-range = `keep_days` must be from 1 to { $most }, or 0 for no limit.
settings-managers-only = Server settings need the Manage Server permission.

## Autocomplete. Each follows what was typed and an arrow

choice-advantage = advantage, `2d20kh1`
choice-disadvantage = disadvantage, `2d20kl1`
choice-ability-scores = ability scores, `6x4d6dl1`
# $terms are written like +1d8.
choice-addition = your last roll { $terms }
choice-group = with each player's own macros
choice-recent = rolled lately

## Macros. $owner says whose they are

macro-replaced =
    { $owner ->
        [character] Replaced your character's macro `{ $name }`:
        [server] Replaced this server's macro `{ $name }`:
       *[user] Replaced your macro `{ $name }`:
    }
macro-saved =
    { $owner ->
        [character] Saved your character's macro `{ $name }`:
        [server] Saved this server's macro `{ $name }`:
       *[user] Saved your macro `{ $name }`:
    }
macro-usage = Use it as `/roll { $call }` or `/odds { $call }`.
macro-table =
    { $count ->
        [one] a table of { $count } result, `{ $text }`
       *[other] a table of { $count } results, `{ $text }`
    }
macro-list =
    { $owner ->
        [character] Your character's macros
        [server] This server's macros
       *[user] Your macros
    }
macro-hidden =
    { $owner ->
        [character] (your character's is used instead)
       *[user] (yours is used instead)
    }
macro-list-in-file =
    { $count ->
        [one] The file lists { $count } macro.
       *[other] The file lists { $count } macros.
    }
macro-deleted-long =
    { $owner ->
        [character] Deleted your character's macro `{ $name }`. `/macro import` brings it back from this file.
        [server] Deleted this server's macro `{ $name }`. `/macro import` brings it back from this file.
       *[user] Deleted your macro `{ $name }`. `/macro import` brings it back from this file.
    }
macro-deleted =
    { $owner ->
        [character] Deleted your character's macro `{ $name }`, which was `{ $text }`.
        [server] Deleted this server's macro `{ $name }`, which was `{ $text }`.
       *[user] Deleted your macro `{ $name }`, which was `{ $text }`.
    }
macro-deleted-breaks = Without it, these cannot be rolled: { $names }.
macro-unknown =
    { $owner ->
        [character] None of your character's macros is called `{ $name }`. `/macro list` shows them all.
        [server] None of this server's macros is called `{ $name }`. `/macro list` shows them all.
       *[user] None of your macros is called `{ $name }`. `/macro list` shows them all.
    }
macro-full =
    { $owner ->
        [character] Not saved. Your character has { $most } macros, which is the limit. Make room with `/macro delete`.
        [server] Not saved. This server has { $most } macros, which is the limit. Make room with `/macro delete`.
       *[user] Not saved. You have { $most } macros, which is the limit. Make room with `/macro delete`.
    }
macro-name-malformed = A macro's name is one word of up to { $most } letters, digits or underscores that starts with a letter, such as `sneak_attack`. Parameters follow it in brackets, as in `move(m=0)`.
macro-name-too-long = With its parameters, a macro's name can have at most { $most } characters.
macro-name-reserved = `{ $name }` reads as dice notation, so it cannot name a macro. Try `my_{ $name }`.
macro-needs-role = Only members with Manage Server or the { $role } role can change the server's macros. Leave out `scope` for one of your own.
macro-managers-only = Only members with Manage Server can change the server's macros. Leave out `scope` for one of your own.
macro-none-yet = No macros yet. Try `/macro save name:sword dice:1d8+3`.
form-macro = Save a macro
form-character-macro = Save a macro for your character
form-server-macro = Save a macro for this server
form-macro-name = Name, with any parameters
form-macro-text = Dice, a rule or a table
# At most 45 characters.
hint-table = Or the word `table`, and then one entry a line
button-edit = Edit
macro-is-it-a-table = **Is this a random table, with one entry a line?** As dice, it has a mistake.
button-save-as-table = Save as a table
macro-typed = The file has what you typed.
macro-draft-gone = That draft has expired. Run `/macro save` again.
macro-not-opened = I could not open the form. Try again in a moment.

## Files of macros

import-nothing = Nothing was imported.
macros-exported =
    The file has { $owner ->
        [character] your character's
        [server] this server's
       *[user] your
    } { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    }.
macros-exported-large = `/macro import` reads up to { $most } KiB at once, so split it first.
macros-exported-tip = Edit it as you like, and load it with `/macro import`.
import-question =
    { $owner ->
        [character] Replace { $count } of your character's macros?
        [server] Replace { $count } of this server's macros?
       *[user] Replace { $count } of your macros?
    }
import-would-replace = It would replace: { $names }.
import-would-add = It would add: { $names }.
import-would-break = These could then not be rolled: { $names }.
import-not-yet = Nothing has changed yet. `/macro export` keeps a copy of the old ones.
button-import = Import and replace
import-replaced = Replaced: { $names }.
import-added = Added: { $names }.
import-broke = These can no longer be rolled: { $names }.
import-done =
    { $owner ->
        [character] Imported into your character's macros.
        [server] Imported into this server's macros.
       *[user] Imported into your macros.
    }
import-same =
    { $count ->
        [one] The same already: { $count } macro.
       *[other] The same already: { $count } macros.
    }
import-not-text = This is not text in UTF-8. Save the file again in that encoding.
import-no-heading = A heading such as `[macro sword]` should stand here. A comment starts with `//`.
import-bad-setting = Only settings such as `dialect=roll20` and `edition=2` can follow a heading. The dice go on the next line.
import-bad-dialect = There is no such dialect: the dialects are { $dialects }.
import-bad-edition = This version of Oddsmith knows no such edition.
import-repeated = The macro `{ $name }` is in the file twice. Remove or rename one.
import-too-many = A file can hold at most { $most } macros.
import-too-large = A file of macros can have up to { $most } KiB, and this one is larger.
import-no-room =
    { $owner ->
        [character] That would take your character's macros past the limit of { $most }. Shorten the file, or make room with `/macro delete`.
        [server] That would take this server's macros past the limit of { $most }. Shorten the file, or make room with `/macro delete`.
       *[user] That would take your macros past the limit of { $most }. Shorten the file, or make room with `/macro delete`.
    }
import-empty = That file has no macros. Each needs a heading such as `[macro sword]`, with its dice below.
import-expired = That import has expired. Run `/macro import` again.

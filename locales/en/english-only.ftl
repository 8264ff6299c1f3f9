### What is never translated. No other language has this file.

## The command line

backed-up =
    { $bytes ->
        [one] Backed up to { $file } ({ $bytes } byte).
       *[other] Backed up to { $file } ({ $bytes } bytes).
    }
copied =
    { $rows ->
        [one] Copied { $rows } row from { $file } into PostgreSQL.
       *[other] Copied { $rows } rows from { $file } into PostgreSQL.
    }

## The page to publish

page-size =
    { $rolls ->
        [one] { $rolls } public roll
       *[other] { $rolls } public rolls
    } by { $players ->
        [one] { $players } player
       *[other] { $players } players
    }.

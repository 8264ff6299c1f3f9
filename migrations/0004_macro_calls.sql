-- What stands in brackets after a macro's name, as typed.
ALTER TABLE macros ADD COLUMN parameters TEXT NOT NULL DEFAULT '';

-- The macro that a roll came from, such as move(2). It is only shown: expression is what replays.
ALTER TABLE rolls ADD COLUMN macro_call TEXT;

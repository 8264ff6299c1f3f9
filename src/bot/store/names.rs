//! Players' display names, for exports. A name stays for as long as any of its public rolls.

use std::collections::BTreeMap;

use super::columns::Int;
use super::sql::{Changes, sql, values};
use super::{Db, LogId, Result, Store};

/// By user, and by server or, outside one, channel.
pub(super) type Names = BTreeMap<(u64, u64), String>;

/// The place whose names go with the log `$1`.
const PLACE: &str = "(SELECT COALESCE(server_id, id) FROM channels WHERE id = $1)";

/// Adds those of `names` that have changed.
pub(super) fn write(changes: &mut Changes, names: &Names) {
    let rows = names.iter().map(|(&(user, place), name)| values![user, place, name.as_str()]);
    let conflict = "ON CONFLICT (user_id, place_id) DO UPDATE SET name = excluded.name
        WHERE names.name <> excluded.name";
    changes.insert("names (user_id, place_id, name)", rows.collect(), conflict);
}

/// Erases the names of those `users` of `log` who have no public roll left in its place.
pub(super) async fn drop_unused(db: &mut Db, log: LogId, users: &[u64]) -> Result<()> {
    let is_playing = "SELECT 1 FROM players WHERE session_id = 0 AND user_id = names.user_id";
    // The log itself comes first, since it nearly always settles the matter.
    let delete = format!(
        "DELETE FROM names WHERE place_id = {PLACE}
            AND CASE WHEN EXISTS ({is_playing} AND channel_id = $1) THEN FALSE ELSE NOT EXISTS (
                {is_playing} AND channel_id IN (SELECT id FROM channels WHERE server_id = names.place_id)
            ) END AND user_id"
    );
    sql!(delete, log).among(users).run(db).await.map(drop)
}

impl Store {
    /// The names that are known of these `users` of `log`.
    pub async fn names(&self, log: LogId, users: &[u64]) -> Result<BTreeMap<u64, String>> {
        let mut names = BTreeMap::new();
        for users in users.chunks(256) {
            let select =
                format!("SELECT user_id, name FROM names WHERE place_id = {PLACE} AND user_id");
            let select = sql!(select, log).among(users);
            for (user, name) in select.all::<(Int, String)>(&mut self.read()).await? {
                names.insert(user.try_into()?, name);
            }
        }
        Ok(names)
    }
}

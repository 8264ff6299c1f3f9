//! What a button needs when that does not fit its 100-character id.

use serde::de::DeserializeOwned;

use super::sql::sql;
use super::{Origin, Result, Store, now};

impl Store {
    /// Keeps the JSON `state` under the id of the interaction of `origin`, until it expires or is erased.
    pub async fn stash(&self, origin: Origin, state: &str) -> Result<()> {
        let save = sql!(
            "INSERT INTO button_state (interaction_id, server_id, channel_id, user_id, saved_at, state)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (interaction_id) DO UPDATE SET state = excluded.state",
            origin.interaction,
            origin.server,
            origin.channel,
            origin.user,
            now(),
            state,
        );
        self.change(save).await.map(drop)
    }

    /// What `interaction` stashed in `channel`, unless it is gone or is not a `T`.
    pub async fn stashed<T: DeserializeOwned>(
        &self,
        channel: u64,
        interaction: u64,
    ) -> Result<Option<T>> {
        let select = "SELECT state FROM button_state WHERE interaction_id = $1 AND channel_id = $2";
        let state = sql!(select, interaction, channel);
        let state: Option<(String,)> = state.optional(&mut self.read()).await?;
        Ok(state.and_then(|(state,)| serde_json::from_str(&state).ok()))
    }
}

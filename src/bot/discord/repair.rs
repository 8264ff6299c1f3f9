//! Reads the interactions that Discord may send and serenity's types do not allow.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::Interaction;

/// How a user's name and picture are dressed up. The bot reads none of it, and any of it may hold
/// a null where serenity wants an id.
const COSMETICS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

/// The interaction in `payload`, once that has lost its cosmetics and names its channel.
pub fn interaction(payload: &mut Value) -> serde_json::Result<Interaction> {
    remove_cosmetics(payload);
    let channel = payload["channel"]["id"].clone();
    if let Some(fields) = payload.as_object_mut()
        && fields.get("channel_id").is_none_or(Value::is_null)
    {
        fields.insert("channel_id".into(), channel);
    }
    Interaction::deserialize(&*payload)
}

fn remove_cosmetics(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !COSMETICS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_cosmetics);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_cosmetics),
        _ => {}
    }
}

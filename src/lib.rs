//! Oddsmith: a dice language, a roller and an exact probability engine.
#![allow(dead_code, unused_imports)] // SCAFFOLD

mod analysis;
mod app;
mod chart;
mod cli;
mod discord;
mod fairness;
mod http;
mod notation;
mod odds;
mod reply;
mod roll;
mod rules;
mod script;
mod store;
mod systems;
mod view;

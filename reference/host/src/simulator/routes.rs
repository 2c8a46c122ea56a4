//! The routes of `spec/api.md`, but for the store's.

use std::fmt::Display;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use negg::states::{self, Event};
use negg::world::Request;
use serde_json::{Value, json};

use super::config::{MAX_REQUEST_BYTES, MAX_SAVE_BYTES};
use super::device::{Device, Shared, blocking};
use super::guard::{self, Guard};
use super::pet::Pet;
use super::refusal::{Refusal, Reply};
use super::worlds::Worlds;
use super::{guide, lock, saves};
use crate::text;

const PAGE: &str = include_str!("page/index.html");
const STYLE: &str = concat!(include_str!("page/base.css"), include_str!("page/page.css"));
const SCRIPT: &str = include_str!("page/page.js");

pub fn router(device: Arc<Device>) -> Router {
    let guard = Guard::new(device.config.names.clone(), device.config.rate);
    let openapi = negg_spec::file("openapi.json").expect("the specification has this file");
    let routes = Router::new()
        .route("/", get(help))
        .route("/page.css", fixed("text/css; charset=utf-8", STYLE))
        .route("/page.js", fixed("text/javascript; charset=utf-8", SCRIPT))
        .route("/openapi.json", fixed("application/json", openapi))
        .route("/agents", get(agents))
        .route("/v1", get(about))
        .route("/v1/pets", get(pets))
        .route("/v1/pet", post(switch))
        .route("/v1/state", post_request("state").get(status))
        .route("/v1/event", post_request("event"))
        .route("/v1/clock", post_request("clock"))
        .route("/v1/mutate", post_request("mutate"))
        .route("/v1/screen.png", get(screen))
        .route("/v1/world", get(world))
        .route("/v1/eggs/{id}", get(egg))
        .route("/v1/saves", get(saves::list))
        .route(
            "/v1/saves/{slot}",
            get(saves::read).put(saves::write).delete(saves::remove),
        )
        .fallback(async || {
            Refusal::new(
                StatusCode::NOT_FOUND,
                "api.route",
                "no such route; GET / lists them",
            )
        })
        .method_not_allowed_fallback(async |method: Method| {
            Refusal::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "api.method",
                format!("this route has no {method}; see the Allow header"),
            )
        });
    routes
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(
            Arc::new(guard),
            guard::check,
        ))
        .with_state(device)
}

fn typed(media_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, media_type)], body).into_response()
}

fn fixed(media_type: &'static str, text: &'static str) -> MethodRouter<Arc<Device>> {
    get(async move || typed(media_type, text))
}

/// The address as the client knows it, for examples that can be pasted. The guard has checked it.
fn url(headers: &HeaderMap) -> String {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok());
    format!("http://{}", host.unwrap_or("localhost"))
}

async fn help(State(device): Shared, headers: HeaderMap) -> Response {
    if guard::accepts_html(&headers) {
        return typed("text/html; charset=utf-8", PAGE);
    }
    guide::help(&url(&headers), device.config.rate).into_response()
}

async fn agents(State(device): Shared, headers: HeaderMap) -> Response {
    let guide = blocking(device, move |device| {
        let worlds = device.worlds();
        let pet = &device.pets[worlds.showing()];
        guide::for_agents(&url(&headers), pet, worlds.world().stage())
    });
    typed("text/markdown; charset=utf-8", guide.await)
}

async fn about(State(device): Shared) -> Json<Value> {
    let states = states::State::ALL
        .iter()
        .map(|state| json!({"name": state, "kind": state.kind()}));
    let events = Event::ALL
        .iter()
        .map(|event| json!({"name": event, "meaning": event.effect().meaning}));
    Json(json!({
        "ok": true,
        "api": 1,
        "screen": device.config.screen,
        "limits": {"request_bytes": MAX_REQUEST_BYTES, "save_bytes": MAX_SAVE_BYTES, "rate": device.config.rate},
        "features": ["eggs", "saves"],
        "states": states.collect::<Value>(),
        "events": events.collect::<Value>(),
        "notices": device.notices.list(),
    }))
}

async fn pets(State(device): Shared) -> Json<Value> {
    let showing = blocking(device.clone(), |device| device.worlds().showing()).await;
    let pets: Value = device.pets.iter().map(Pet::words).collect();
    Json(json!({"ok": true, "pet": device.pets[showing].id(), "pets": pets}))
}

async fn status(State(device): Shared) -> Json<Value> {
    Json(blocking(device, |device| device.worlds().status(&device.pets)).await)
}

fn not_json(cause: impl Display) -> Refusal {
    Refusal::bad("request.json", format!("expected JSON ({cause})"))
}

fn key_of(request: &Request) -> &'static str {
    match request {
        Request::State { .. } => "state",
        Request::Event(_) => "event",
        Request::Clock(_) => "clock",
        Request::Mutate(_) => "mutate",
    }
}

/// The route of the requests that have `key`.
fn post_request(key: &'static str) -> MethodRouter<Arc<Device>> {
    post(async move |State(device): Shared, body: Bytes| -> Reply {
        let request: Request = text::decode(&body).map_err(not_json)?.parse()?;
        if key_of(&request) != key {
            let message = format!(
                "expected the key {key}; this request goes to /v1/{}",
                key_of(&request)
            );
            return Err(Refusal::bad("request.shape", message));
        }
        change(device, move |worlds| worlds.apply(&request)).await
    })
}

async fn switch(State(device): Shared, body: Bytes) -> Reply {
    let body: Value =
        serde_json::from_str(&text::decode(&body).map_err(not_json)?).map_err(not_json)?;
    let alone = body.as_object().is_some_and(|fields| fields.len() == 1);
    let id = body["pet"].as_str().filter(|_| alone);
    let pet =
        device.find(id.ok_or_else(|| Refusal::bad("request.shape", r#"expected {"pet": ID}"#))?)?;
    change(device, move |worlds| worlds.show(pet)).await
}

/// Answers with the status just after `edit`, once that is saved.
async fn change(
    device: Arc<Device>,
    edit: impl FnOnce(&mut Worlds) -> Result<(), Refusal> + Send + 'static,
) -> Reply {
    let changed = blocking(device, |device| {
        let mut worlds = device.worlds();
        edit(&mut worlds)?;
        Ok(Json(worlds.status(&device.pets)))
    });
    changed.await
}

async fn screen(State(device): Shared) -> Response {
    let png = blocking(device, |device| {
        let mut cache = lock(&device.screenshot);
        let (pet, world) = device.snapshot();
        cache.png(pet, world.world())
    });
    typed("image/png", png.await)
}

async fn world(State(device): Shared) -> Response {
    let save = blocking(device, |device| {
        negg::save::capture(device.snapshot().1.world())
    });
    typed("application/json", save.await)
}

async fn egg(State(device): Shared, id: Result<Path<String>, PathRejection>) -> Reply<Response> {
    let egg = device.pets[device.find(id.as_ref().map_or("", |id| id))?].egg();
    if egg.is_private() {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            "api.private",
            "this egg is private: its art may not be shared",
        ));
    }
    Ok(typed("application/octet-stream", egg.bytes().to_vec()))
}

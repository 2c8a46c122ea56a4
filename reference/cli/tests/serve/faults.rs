//! A broken device: a proxy before the simulator that gets one thing wrong.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use crate::client::Client;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Replaces a text in every request, head or body.
    Request(&'static str, &'static str),
    /// Replaces a text in every reply.
    Reply(&'static str, &'static str),
    /// Changes a request, its reply, or both, in any way.
    Custom(fn(Message, Device<'_>) -> Message),
}

/// Gives the simulator's reply.
pub type Device<'a> = &'a dyn Fn(Message) -> Message;

/// A request or a reply. The head has no `Content-Length`.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub head: String,
    pub body: Vec<u8>,
    /// What `Content-Length` said, which a stalled client does not send in full.
    pub length: usize,
}

impl Message {
    pub fn new(head: &str, body: &str) -> Self {
        Self {
            head: format!("{head}\r\n"),
            ..Self::default()
        }
        .with_body(body.into())
    }

    pub fn with_body(self, body: Vec<u8>) -> Self {
        Self {
            length: body.len() + self.length - self.body.len(),
            body,
            ..self
        }
    }

    pub fn replace(mut self, from: &str, to: &str) -> Self {
        self.head = self.head.replace(from, to);
        match str::from_utf8(&self.body).map(|body| body.replace(from, to)) {
            Ok(body) => self.with_body(body.into()),
            Err(_) => self,
        }
    }

    fn read(stream: &TcpStream) -> io::Result<Self> {
        let (mut reader, mut message) = (BufReader::new(stream), Self::default());
        for line in reader.by_ref().lines() {
            match line?.as_str() {
                "" => break,
                line => match line.to_ascii_lowercase().strip_prefix("content-length: ") {
                    Some(length) => message.length = length.parse().unwrap(),
                    None => message.head += &format!("{line}\r\n"),
                },
            }
        }
        // The simulator refuses a longer one by its length alone.
        if message.length <= negg_host::simulator::MAX_SAVE_BYTES {
            reader
                .take(message.length as u64)
                .read_to_end(&mut message.body)?;
        }
        Ok(message)
    }

    fn write(&self, mut stream: &TcpStream) -> io::Result<()> {
        let head = format!("{}content-length: {}\r\n\r\n", self.head, self.length);
        stream.write_all(&[head.as_bytes(), &self.body].concat())?;
        stream.shutdown(Shutdown::Write)
    }
}

/// The URL of a device that is `simulator` but for `fault`. It lasts as long as the tests.
pub fn faulty_proxy(simulator: &Client, fault: Fault) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, simulator) = (
        format!("http://{}", listener.local_addr().unwrap()),
        Arc::new(Client::new(&simulator.url)),
    );
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let simulator = simulator.clone();
            thread::spawn(move || relay(&stream, &simulator, fault));
        }
    });
    url
}

fn relay(stream: &TcpStream, simulator: &Client, fault: Fault) -> io::Result<()> {
    let device = |request: Message| {
        let stream = simulator.connect();
        request
            .write(&stream)
            .and_then(|()| Message::read(&stream))
            .unwrap()
    };
    let request = Message::read(stream)?;
    if request.head.is_empty() {
        return Ok(());
    }
    let reply = match fault {
        Fault::Request(from, to) => device(request.replace(from, to)),
        Fault::Reply(from, to) => device(request).replace(from, to),
        Fault::Custom(fault) => fault(request, &device),
    };
    reply.write(stream)
}

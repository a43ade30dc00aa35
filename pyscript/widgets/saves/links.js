// Packs a save into a link, and out of one. What it holds is checked in Python.
// Deflate ends in a checksum, so a link that was cut short or mistyped does not open as some other character.
// The streams come from a Response, since Safari sometimes fails to read a Blob's.
const host = window.rulewright;
const { _ } = host;

async function pack(text) {
  const stream = new Response(text).body.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// Gives the text, or else why there is none.
async function unpack(packed, largest) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > largest) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    return [await new Response(stream.pipeThrough(limit)).text(), ""];
  } catch {
    return ["", size > largest ? _("This link holds too much for a sheet.") : _("This link is damaged or cut short.")];
  }
}

host.pack = (text, then) => void pack(text).then((packed) => host.later(0, () => then(packed)));
host.unpack = (packed, largest, then) => void unpack(packed, largest).then((read) => host.later(0, () => then(...read)));
host.canShare = Boolean(navigator.share);
host.share = (title, url) => void navigator.share({ title, url }).catch(() => {});
host.randomText = () => Math.random().toString(36).slice(2, 10);

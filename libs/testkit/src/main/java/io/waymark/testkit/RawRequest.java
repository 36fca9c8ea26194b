package io.waymark.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.stack.process.Part;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One HTTP request exactly as written, whose answer is read while its body may still be on the way, or never sent. */
public final class RawRequest implements AutoCloseable {
    /** The status is 0 if the connection was closed with no answer. */
    public record Answer(int status, String body) {}

    private static final Executor OWN_THREAD = task -> new Thread(task).start();

    private final Socket socket;
    private final CompletableFuture<Answer> answer;

    /** Sends the head: a line such as {@code GET /abc}, and whole header lines. */
    public RawRequest(Part to, String line, String... headers) {
        try {
            socket = new Socket(Part.HOST, to.port());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        answer = CompletableFuture.supplyAsync(this::read, OWN_THREAD);
        String head = Stream.concat(Stream.of(line + " HTTP/1.1", "Host: " + to.address()), Stream.of(headers))
                .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
        write(List.of(head.getBytes(UTF_8)));
    }

    /** Sends these bytes in the background, for as long as the server takes them. */
    public RawRequest send(List<byte[]> pieces) {
        OWN_THREAD.execute(() -> write(pieces));
        return this;
    }

    public boolean isAnswered() {
        return answer.isDone();
    }

    /** Waits for the whole answer, and leaves the connection open. */
    public Answer answer() {
        return answer.orTimeout(4, TimeUnit.MINUTES).join();
    }

    public Answer answerAndClose() {
        try (RawRequest request = this) {
            return request.answer();
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns once the server has taken them, or has hung up. */
    public void write(List<byte[]> pieces) {
        try {
            for (byte[] piece : pieces) {
                socket.getOutputStream().write(piece);
            }
        } catch (IOException hungUp) {
            // A server may refuse a request before it has read it all. The answer tells.
        }
    }

    private Answer read() {
        try {
            InputStream in = new BufferedInputStream(socket.getInputStream());
            int status = Integer.parseInt(line(in).substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
            int length = 0;
            boolean chunked = false;
            for (String header = line(in); !header.isEmpty(); header = line(in)) {
                chunked |= header.equals("transfer-encoding: chunked");
                if (header.startsWith("content-length: ")) {
                    length = Integer.parseInt(header.substring("content-length: ".length()));
                }
            }
            return new Answer(status, new String(chunked ? chunks(in) : in.readNBytes(length), UTF_8));
        } catch (IOException hungUp) {
            return new Answer(0, hungUp.toString());
        }
    }

    private static byte[] chunks(InputStream in) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int size = Integer.parseInt(line(in), 16); size > 0; size = Integer.parseInt(line(in), 16)) {
            body.write(in.readNBytes(size));
            line(in);
        }
        return body.toByteArray();
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString().strip().toLowerCase(Locale.ROOT);
    }
}

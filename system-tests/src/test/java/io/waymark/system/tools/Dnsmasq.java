package io.waymark.system.tools;

import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import java.util.stream.Stream;

/** A real DNS server that holds all of {@code .example}, and has nowhere to forward a query. */
public final class Dnsmasq extends Tool {
    public Dnsmasq(String... records) {
        super("dnsmasq", Ports.free(), keptFolder("dnsmasq"));
        serve(records);
    }

    /** Serves only these records, written as options such as {@code --txt-record=name,text}. */
    public void serve(String... records) {
        Stream<String> always = Stream.of(
                "--keep-in-foreground",
                "--conf-file=/dev/null",
                "--pid-file=",
                "--log-facility=-",
                "--no-resolv",
                "--no-hosts",
                "--bind-interfaces",
                "--listen-address=" + Part.HOST,
                "--port=" + port(),
                "--local=/example/");
        withArguments(Stream.concat(always, Stream.of(records)).toArray()).restart();
    }
}

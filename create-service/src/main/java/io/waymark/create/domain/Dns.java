package io.waymark.create.domain;

import com.google.common.net.HostAndPort;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpAddresses;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.xbill.DNS.AAAARecord;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.CNAMERecord;
import org.xbill.DNS.DClass;
import org.xbill.DNS.ExtendedResolver;
import org.xbill.DNS.Message;
import org.xbill.DNS.Name;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.Resolver;
import org.xbill.DNS.Section;
import org.xbill.DNS.SimpleResolver;
import org.xbill.DNS.TXTRecord;
import org.xbill.DNS.Type;

/** Blocking lookups with no cache. "There is no such record" is an empty answer; "can't tell" is an exception. */
@Singleton
final class Dns {
    private static final Duration DEADLINE = Duration.ofSeconds(4);

    /** Where a name leads: the names that it is an alias of, and the addresses at the end. */
    record Route(Set<String> aliases, Set<InetAddress> addresses) {}

    private final Resolver resolver;

    Dns(OwnershipSettings settings) {
        resolver = settings.resolvers()
                .map(servers ->
                        new ExtendedResolver(servers.stream().map(Dns::server).toList()))
                .orElseGet(ExtendedResolver::new);
        resolver.setTimeout(DEADLINE);
    }

    /** Each TXT record, its strings joined. Bytes that are not printable come escaped. */
    List<String> texts(String name) throws IOException {
        return only(TXTRecord.class, ask(name, Type.TXT))
                .map(text -> String.join("", text.getStrings()))
                .toList();
    }

    Route route(String name) throws IOException {
        List<Object> answers = new ArrayList<>(ask(name, Type.A));
        answers.addAll(ask(name, Type.AAAA));
        Stream<String> aliases = only(CNAMERecord.class, answers)
                .map(alias -> alias.getTarget().canonicalize().toString(true));
        Stream<InetAddress> addresses = Stream.concat(
                only(ARecord.class, answers).map(ARecord::getAddress),
                only(AAAARecord.class, answers).map(AAAARecord::getAddress));
        return new Route(aliases.collect(Collectors.toSet()), addresses.collect(Collectors.toSet()));
    }

    private List<?> ask(String name, int type) throws IOException {
        Message question =
                Message.newQuery(org.xbill.DNS.Record.newRecord(Name.fromString(name, Name.root), type, DClass.IN));
        Message answer;
        try {
            answer = resolver.send(question);
        } catch (IOException silence) {
            // The cause names the resolver, which is not for customers to see.
            throw new IOException("no answer for " + name, silence);
        }
        if (answer.getRcode() != Rcode.NOERROR && answer.getRcode() != Rcode.NXDOMAIN) {
            throw new IOException(Rcode.string(answer.getRcode()) + " for " + name);
        }
        return answer.getSection(Section.ANSWER);
    }

    private static <T> Stream<T> only(Class<T> kind, List<?> answers) {
        return answers.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static Resolver server(String written) {
        HostAndPort server = HostAndPort.fromString(written.strip()).withDefaultPort(SimpleResolver.DEFAULT_PORT);
        InetAddress address = IpAddresses.parse(server.getHost());
        if (address == null) {
            throw new InvalidInputException(
                    "WAYMARK_DOMAINS_RESOLVERS", "'" + written + "' is not an IP address with an optional port.");
        }
        Resolver resolver = new SimpleResolver(new InetSocketAddress(address, server.getPort()));
        resolver.setTimeout(DEADLINE.dividedBy(2));
        return resolver;
    }
}

package io.waymark.create.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import io.waymark.api.access.Caller;
import io.waymark.core.link.Link;
import io.waymark.create.storage.Keyring;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Base64;

/** The secret with which an anonymous creator manages one link. It is derived, so a retry can be given it again. */
@Singleton
public final class LinkSecrets {
    private final HashFunction hmac;

    LinkSecrets(Keyring keyring) {
        this.hmac = keyring.hmac("link secrets");
    }

    public String of(Link link) {
        byte[] mac = hmac.hashString(link.domain() + "/" + link.code(), UTF_8).asBytes();
        return Caller.LINK_SECRET_PREFIX
                + Base64.getUrlEncoder().withoutPadding().encodeToString(mac);
    }

    public boolean opens(Caller caller, Link link) {
        String shown = caller.linkSecret();
        return shown != null
                && link.workspace().equals(Caller.ANONYMOUS_WORKSPACE)
                && MessageDigest.isEqual(shown.getBytes(UTF_8), of(link).getBytes(UTF_8));
    }
}

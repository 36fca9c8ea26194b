package io.waymark.create.link;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import jakarta.inject.Singleton;
import java.util.Collection;

/** Cuts the answer to a write down for a key without the read scope, which could otherwise read by writing. */
@Singleton
public final class Redaction {
    private final ObjectMapper json;

    Redaction(ObjectMapper json) {
        this.json = json;
    }

    /** An anonymous caller has the link's secret, which reads it too. */
    public static boolean appliesTo(Caller caller) {
        return !caller.isAnonymous() && !caller.may(Permission.READ);
    }

    public ObjectNode keeping(Collection<String> fields, Object answer) {
        return json.<ObjectNode>valueToTree(answer).retain(fields);
    }
}

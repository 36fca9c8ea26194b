package io.waymark.api.access;

import jakarta.enterprise.context.RequestScoped;

/** The caller of the request in hand. Inject it into a resource, and pass the {@link Caller} on from there. */
@RequestScoped
public class CurrentCaller {
    private Caller caller = Caller.anonymous(null);

    public Caller get() {
        return caller;
    }

    void set(Caller caller) {
        this.caller = caller;
    }
}

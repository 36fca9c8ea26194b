package io.waymark.abuse.link;

/** A link's domain and stored spelling. */
public record LinkName(String domain, String code) {
    @Override
    public String toString() {
        return domain + "/" + code;
    }
}

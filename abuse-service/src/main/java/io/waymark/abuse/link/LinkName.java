package io.waymark.abuse.link;

/** A link's domain and stored spelling. */
public record LinkName(String domain, String code) {
    /** Reads what {@link #toString} wrote. */
    public static LinkName parse(String text) {
        int slash = text.indexOf('/');
        return new LinkName(text.substring(0, slash), text.substring(slash + 1));
    }

    @Override
    public String toString() {
        return domain + "/" + code;
    }
}

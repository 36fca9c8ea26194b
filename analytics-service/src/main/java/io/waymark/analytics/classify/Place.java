package io.waymark.analytics.classify;

/** Where an address is. Text that isn't known is empty, and an unknown network is 0. */
record Place(String country, String city, int asn) {
    static final Place NOWHERE = new Place("", "", 0);

    Place or(Place other) {
        return new Place(
                country.isEmpty() ? other.country : country,
                city.isEmpty() ? other.city : city,
                asn == 0 ? other.asn : asn);
    }
}

package io.waymark.platform.location;

/** Where an address is. Text that isn't known is empty, and an unknown network is 0. */
public record Place(String country, String city, int asn) {
    public static final Place NOWHERE = new Place("", "", 0);

    public Place or(Place other) {
        return new Place(
                country.isEmpty() ? other.country : country,
                city.isEmpty() ? other.city : city,
                asn == 0 ? other.asn : asn);
    }
}

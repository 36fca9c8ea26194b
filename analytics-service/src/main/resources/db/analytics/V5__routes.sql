-- Those of hourly's clicks that a rule, a split or a fallback took. It is apart so that plain links pay nothing for it, and
-- so that release 1.0 can go on adding to hourly during an upgrade.
CREATE TABLE hourly_route (
    LIKE hourly,
    route text COLLATE "C" NOT NULL,
    PRIMARY KEY (subject, hour, kind, country, city, device, browser, os, referrer, route)
) WITH (fillfactor = 90);

package io.waymark.contract.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How long a client waits for this call, where that differs from its usual deadline. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Deadline {
    /** For uploads and downloads. */
    int TRANSFER = 600;

    int seconds();
}

package io.waymark.api.access;

import io.waymark.contract.access.Permission;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** States who may call a route, on its method or its class. A route without it is refused to everyone. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Requires {
    Permission value();

    /** Also lets in the bearer of a link's secret. The route must check {@link Caller#linkSecret} against the link. */
    boolean orLinkSecret() default false;
}

package io.waymark.create.creation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one request asks for.
 *
 * @param campaign a batch's own, for the links that name none
 */
record Order(boolean batch, @Nullable String campaign, List<Item<NewLink>> links) {}

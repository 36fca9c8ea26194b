package io.waymark.console.adapter.shlink;

import io.waymark.console.form.Form;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.core.input.Input;
import java.util.List;

/** Shlink's numbered pages. A size of -1 asks for everything. */
record Paging(int page, int size) {
    private static final int LARGEST = 25_000;

    static Paging of(Form query, int usualSize) {
        long size =
                Input.parameter("itemsPerPage", query.text("itemsPerPage")).number(-1, Integer.MAX_VALUE, usualSize);
        return new Paging(
                (int) Input.parameter("page", query.text("page")).number(1, 1_000_000, 1),
                size < 1 ? LARGEST : (int) Math.min(size, LARGEST));
    }

    long skipped() {
        return (page - 1L) * size;
    }

    <T> List<T> cut(List<T> all) {
        return all.stream().skip(skipped()).limit(size).toList();
    }

    <T> ShlinkApi.Paged<T> around(List<T> items, long total) {
        return new ShlinkApi.Paged<>(
                items,
                new ShlinkApi.Pagination(page, Math.max(1, (total + size - 1) / size), size, items.size(), total));
    }
}

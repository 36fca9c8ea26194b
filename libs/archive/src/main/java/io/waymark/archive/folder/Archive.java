package io.waymark.archive.folder;

import com.google.common.collect.Sets;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.waymark.archive.answer.Answer;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.format.Differences;
import io.waymark.archive.format.Rendering;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.Source;
import io.waymark.archive.table.TableFile;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.url.DomainName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** An archive's folder whose files match its manifest. */
public record Archive(Path folder, Manifest manifest) {
    /** Throws {@link InvalidInputException} if a file is missing or changed. */
    public static Archive open(Path folder) throws IOException {
        return open(folder, name -> true);
    }

    /** The same for the table alone: a server's files are made again from it, and an heir may reword the pages. */
    public static Archive openTable(Path folder) throws IOException {
        return open(folder, TableFile.NAME::equals);
    }

    private static Archive open(Path folder, Predicate<String> checked) throws IOException {
        Staging.finish(folder);
        Manifest manifest = Manifest.read(folder);
        for (String name : Sets.filter(Sets.union(manifest.sha256().keySet(), Set.of(TableFile.NAME)), checked::test)) {
            Path file = Manifest.inside(folder, name);
            if (!Files.isRegularFile(file)
                    || !Manifest.checksumOf(file).equals(manifest.sha256().get(name))) {
                throw new InvalidInputException(
                        "archive",
                        file + (Files.exists(file) ? " doesn't match its checksum in the manifest." : " is missing."));
            }
        }
        return new Archive(folder, manifest);
    }

    /** Writes an archive, in place of an earlier one if the folder has one. The contents may be read from that one. */
    public static Archive write(Contents contents, TargetOptions options, Instant now, Path folder) throws IOException {
        Path staged = Staging.begin(folder);
        try {
            Manifest manifest = render(contents, options, now, staged);
            manifest.write(staged);
            Staging.commit(folder, manifest);
            return new Archive(folder, manifest);
        } finally {
            Staging.discard(folder);
        }
    }

    private static Manifest render(Contents contents, TargetOptions options, Instant now, Path staged)
            throws IOException {
        TableFile.Summary table = TableFile.write(contents.rows(), staged);
        contents.pages().write(staged);
        SortedSet<String> domains = new TreeSet<>(table.domains());
        domains.add(contents.site().defaultDomain());
        contents.site().domains().forEach(domain -> domains.add(domain.name()));
        domains.forEach(Archive::requireDomainName);
        Source<Answer> answers = TableFile.read(staged).map(row -> Answer.of(row, now));
        Differences differences = new Differences(staged);
        try (differences) {
            if (table.needsNewerRelease()) {
                answers.forEach(differences::addThoseOfEveryTarget);
            }
            options.format()
                    .write(new Rendering(
                            staged,
                            contents.site(),
                            contents.pages(),
                            options,
                            domains,
                            table.links(),
                            answers,
                            contents.asOf(),
                            differences));
        }
        if (!options.allowDropped()) {
            differences.requireNoneDropped();
        }
        Files.writeString(
                staged.resolve("README.md"), Readme.of(contents.asOf(), table.links(), domains, options, differences));
        return new Manifest(
                table.needsNewerRelease() ? Manifest.WITH_BEHAVIOUR : Manifest.BASIC,
                contents.asOf(),
                now,
                table.links(),
                contents.site(),
                options,
                differences.counts(),
                differences.notes(),
                Manifest.checksumsOf(staged));
    }

    /** Names go into file names and server configuration. */
    private static void requireDomainName(String domain) {
        if (!DomainName.normalize(domain).equals(domain)) {
            throw new InvalidInputException("domain", "'" + domain + "' is not a domain name as Waymark stores it.");
        }
    }

    /** Removes a folder and all in it, if it is there. Links are removed, not followed. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    public Contents contents() throws IOException {
        return new Contents(manifest.site(), ArchivedPages.read(folder), rows(), manifest.asOf());
    }

    public Source<ArchivedLink> rows() {
        return TableFile.read(folder);
    }
}

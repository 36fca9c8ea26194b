package io.waymark.create.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.contract.internal.Ruling;
import io.waymark.contract.internal.Ruling.Action;
import io.waymark.core.link.Block;
import io.waymark.core.link.Block.Kind;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.link.editing.OwnerActions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class OverlappingBlocksTest {
    private static final Link ACTIVE = Link.draft("go.example", "user:a", Instant.EPOCH)
            .url("https://a.b.example/")
            .build();
    private static final List<Block> SWEEPS = List.of(
            new Block(Kind.HOST, "a.b.example", "subdomain"),
            new Block(Kind.HOST, "b.example", "host"),
            Block.of(Kind.ACCOUNT, "account"));
    /** Their reasons, in the order in which a link shows them. */
    private static final List<String> TAKEDOWNS = List.of("link", "list", "subdomain", "host", "account");

    private static final String CLEARED = "cleared";

    /** The model is a set of words: what disables the link, and whether it is cleared. */
    private record Step(String name, UnaryOperator<Link> onLink, Consumer<Set<String>> onModel) {}

    private static List<Step> steps() {
        List<Step> steps = new ArrayList<>(List.of(
                new Step("pause", OwnerActions::disable, model -> model.add("owner")),
                new Step("enable", OwnerActions::enable, model -> model.removeAll(Set.of("owner", "campaign"))),
                new Step("pause campaign", OwnerActions::disableWithCampaign, model -> model.add("campaign")),
                new Step("enable campaign", OwnerActions::enableWithCampaign, model -> model.remove("campaign")),
                new Step("take down", ruling(Action.DISABLE, "link", null), model -> {
                    model.add("link");
                    model.remove(CLEARED);
                }),
                new Step("scan", ruling(Action.DISABLE_UNLESS_CLEARED, "list", null), model -> {
                    if (!model.contains(CLEARED) && !model.contains("link")) {
                        model.add("list");
                    }
                }),
                new Step(
                        "delist", ruling(Action.RESTORE, "", Block.of(Kind.LIST, null)), model -> model.remove("list")),
                new Step("restore", ruling(Action.RESTORE, "", null), model -> {
                    if (!model.removeAll(Set.of("link", "list"))) {
                        TAKEDOWNS.stream().filter(model::contains).findFirst().ifPresent(model::remove);
                    }
                    model.add(CLEARED);
                })));
        for (Block sweep : SWEEPS) {
            String name = String.valueOf(sweep.reason());
            Block lifted = new Block(sweep.kind(), sweep.host(), "another reason");
            steps.add(new Step("sweep " + name, ruling(Action.DISABLE, name, sweep), model -> model.add(name)));
            steps.add(new Step("restore " + name, ruling(Action.RESTORE, "", lifted), model -> model.remove(name)));
        }
        return steps;
    }

    @Test
    void inAnyOrderEachActionAddsOrLiftsOnlyItsOwnBlock() {
        Random random = new Random(15);
        List<Step> steps = steps();
        for (int run = 0; run < 1_000; run++) {
            Link link = ACTIVE;
            Set<String> model = new HashSet<>();
            List<String> done = new ArrayList<>();
            while (done.size() < 15) {
                Step step = steps.get(random.nextInt(steps.size()));
                done.add(step.name());
                step.onModel().accept(model);
                link = step.onLink().apply(link);

                String takedown =
                        TAKEDOWNS.stream().filter(model::contains).findFirst().orElse(null);
                boolean paused = model.contains("owner") || model.contains("campaign");
                String by = takedown != null ? "moderator" : paused ? "owner" : null;
                assertThat(link)
                        .as("%s", done)
                        .returns(by == null ? LinkStatus.ACTIVE : LinkStatus.DISABLED, Link::status)
                        .returns(by, Link::disabledBy)
                        .returns(takedown, Link::disabledReason)
                        .returns(model.contains(CLEARED), Link::cleared)
                        .isEqualTo(rewritten(link, link.disabledBy(), link.disabledReason()));
            }
        }
    }

    @Test
    void whatAnOlderReplicaWroteSinceDecides() {
        Link swept = ruling(Action.DISABLE, "account", SWEEPS.get(2)).apply(OwnerActions.disable(ACTIVE));

        assertThat(rewritten(swept, null, null)).isEqualTo(ACTIVE);
        assertThat(kinds(rewritten(swept, "owner", null))).containsExactly(Kind.UNRECORDED_PAUSE);
        assertThat(kinds(rewritten(swept, "moderator", "Phishing")))
                .containsExactly(Kind.UNRECORDED_TAKEDOWN, Kind.ACCOUNT, Kind.OWNER);
    }

    @Test
    void anUnrecordedPauseIsTheCampaignsUnlessTheCampaignIsDisabledAfterIt() {
        Link paused = rewritten(ACTIVE, "owner", null);

        assertThat(OwnerActions.enableWithCampaign(paused)).isEqualTo(ACTIVE);
        assertThat(kinds(OwnerActions.enableWithCampaign(OwnerActions.disableWithCampaign(paused))))
                .containsExactly(Kind.OWNER);
        assertThat(kinds(OwnerActions.enableWithCampaign(rewritten(ACTIVE, "owner", "It had a password."))))
                .containsExactly(Kind.OWNER);
    }

    @Test
    void aWipedLinkKeepsItsWarningButNoHostOrReason() {
        Link wiped = ruling(Action.DISABLE, "host", SWEEPS.get(1)).apply(ACTIVE).wiped(LinkStatus.DISABLED);

        assertThat(wiped.isTakenDown()).isTrue();
        assertThat(wiped.disabledReason()).isNull();
        assertThat(wiped.blocks().encode()).isNull();
        assertThat(OwnerActions.enableWithCampaign(wiped)).isEqualTo(wiped);
    }

    private static UnaryOperator<Link> ruling(Action action, String reason, @Nullable Block block) {
        return link -> ModeratorActions.apply(new Ruling(action, reason, List.of(), block), link);
    }

    /** Stored, given these columns as release 1.0 writes them, and read again. */
    private static Link rewritten(Link link, @Nullable String by, @Nullable String reason) {
        LinkStatus status = by == null ? LinkStatus.ACTIVE : LinkStatus.DISABLED;
        return link.toBuilder()
                .status(status)
                .disabledBy(by)
                .disabledReason(reason)
                .recordedBlocks(Blocks.ofRow(
                                status,
                                false,
                                by,
                                reason,
                                Blocks.decode(link.blocks().encode()))
                        .recorded())
                .build();
    }

    private static List<Kind> kinds(Link link) {
        return link.blocks().all().stream().map(Block::kind).toList();
    }
}

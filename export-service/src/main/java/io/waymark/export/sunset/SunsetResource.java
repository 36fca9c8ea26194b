package io.waymark.export.sunset;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.archive.SunsetApi.Announcement;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.archive.SunsetApi.ChecklistItem;
import io.waymark.contract.archive.SunsetApi.DomainChecklist;
import io.waymark.contract.archive.SunsetApi.DomainNotice;
import io.waymark.contract.archive.SunsetApi.StageChoice;
import io.waymark.contract.archive.SunsetApi.StagePreview;
import io.waymark.contract.archive.SunsetApi.SunsetStatus;
import io.waymark.core.input.Input;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.export.mapping.Installation;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/sunset")
@Requires(Permission.OPERATE)
@Tag(name = "Sunset")
public class SunsetResource {
    private final Stages stages;
    private final Checklist checklist;
    private final Installation installation;
    private final CurrentCaller current;

    SunsetResource(Stages stages, Checklist checklist, Installation installation, CurrentCaller current) {
        this.stages = stages;
        this.checklist = checklist;
        this.installation = installation;
        this.current = current;
    }

    @GET
    @Requires(Permission.READ)
    @Operation(
            operationId = "getSunset",
            summary = "The stage, the announced dates, and notices for the workspace's domains")
    public SunsetStatus get() {
        Sunset sunset = installation.sunset();
        Map<String, Instant> dates = new LinkedHashMap<>();
        sunset.dates().forEach((stage, date) -> dates.put(stage.spelling(), date));
        List<DomainNotice> notices = checklist.items().stream()
                .filter(item -> current.get().workspace().equals(item.workspace()))
                .flatMap(item -> Checklist.noticeOf(item, sunset).stream())
                .toList();
        return new SunsetStatus(sunset.stage().spelling(), dates, notices);
    }

    @PUT
    @Path("dates")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "announceSunset", summary = "Replace the dates on which the stages to come begin")
    public SunsetStatus announce(@Nullable Announcement request) {
        Map<SunsetStage, Instant> dates = new EnumMap<>(SunsetStage.class);
        Input.required("dates", Input.required("body", request).dates())
                .forEach((stage, date) -> dates.put(SunsetStage.parse(stage), Input.required("dates." + stage, date)));
        stages.announce(dates, current.get().subject());
        return get();
    }

    @GET
    @Path("stages/{stage}")
    @Operation(operationId = "previewSunsetStage", summary = "What a stage would do, and what stands in its way")
    public StagePreview preview(@RestPath String stage) {
        return stages.preview(SunsetStage.parse(stage));
    }

    @PUT
    @Path("stage")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "moveSunsetStage", summary = "Begin the next stage now, or go back to an earlier one")
    public SunsetStatus move(@Nullable StageChoice request) {
        stages.moveTo(
                SunsetStage.parse(
                        Input.required("stage", Input.required("body", request).stage())),
                current.get().subject());
        return get();
    }

    @GET
    @Path("checklist")
    @Operation(operationId = "getSunsetChecklist", summary = "What is left to do for each short domain")
    public DomainChecklist checklist() {
        return new DomainChecklist(checklist.items());
    }

    @PUT
    @Path("checklist/{domain}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "recordSunsetDomain", summary = "Record a domain's future, and ask DNS where it points")
    public ChecklistItem put(@RestPath String domain, @Nullable ChecklistEntry entry) {
        return checklist.put(domain, Input.required("body", entry));
    }
}

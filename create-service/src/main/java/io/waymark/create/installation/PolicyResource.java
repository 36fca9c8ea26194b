package io.waymark.create.installation;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.installation.InstallationApi.PolicyInForce;
import io.waymark.contract.installation.InstallationApi.PolicyValue;
import io.waymark.contract.installation.InstallationApi.PublicPolicy;
import io.waymark.contract.installation.InstallationApi.Revocation;
import io.waymark.core.input.Durations;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.policy.PolicySetting;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.platform.Site;
import io.waymark.platform.location.LocationSettings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The policy in force and what follows from it. */
@Path("/api/v1/policy")
@Tag(name = "Installation")
public class PolicyResource {
    private final Plan plan;
    private final Site site;
    private final Config config;
    private final Database database;
    private final SunsetStore sunsets;
    private final LocationSettings location;

    PolicyResource(
            Plan plan, Site site, Config config, Database database, SunsetStore sunsets, LocationSettings location) {
        this.sunsets = sunsets;
        this.location = location;
        this.plan = plan;
        this.site = site;
        this.config = config;
        this.database = database;
    }

    @GET
    @Path("/public")
    @Requires(Permission.ANYONE)
    @Operation(
            operationId = "getPublicPolicy",
            summary = "Say whether links can be made with no login, and whether the service is winding down")
    public Uni<PublicPolicy> publicPart() {
        return sunsets.read().map(sunset -> {
            Map<String, Instant> dates = new LinkedHashMap<>();
            sunset.dates().forEach((stage, date) -> dates.put(stage.spelling(), date));
            return new PublicPolicy(
                    plan.policy().creators() == Policy.Creators.ANONYMOUS,
                    site.defaultDomain(),
                    site.shortUrl(site.defaultDomain(), ""),
                    sunset.stage().spelling(),
                    dates);
        });
    }

    @GET
    @Requires(Permission.READ)
    @Operation(
            operationId = "getPolicy",
            summary = "Show the policy, and each cache layer's share of the revocation deadline")
    public Uni<PolicyInForce> get() {
        return WorkspaceState.ofInstallation(database)
                .map(workspaceState -> describe(workspaceState.sunsetStage().spelling()));
    }

    private PolicyInForce describe(String sunsetStage) {
        Policy policy = plan.policy();
        Duration retention = policy.retention();
        return new PolicyInForce(
                Arrays.stream(PolicySetting.values()).map(this::valueOf).toList(),
                policy.editable(),
                Policy.spelling(policy.clickStats()),
                Policy.spelling(policy.creators()),
                policy.customDomains(),
                retention == null ? null : retention.toSeconds(),
                policy.redirectStatus(),
                plan.cacheControl(),
                plan.allowsWithdrawal(),
                sunsetStage,
                location.geoipDatabase().isPresent() || location.countryHeader().isPresent(),
                new Revocation(
                        policy.revocationDeadline().toSeconds(),
                        plan.serverShare().toSeconds(),
                        plan.cdnShare().toSeconds(),
                        plan.browserShare().toSeconds(),
                        Plan.TRANSIT.toSeconds(),
                        policy.staleIfError().toSeconds(),
                        plan.worstCaseInOutage().toSeconds()));
    }

    private PolicyValue valueOf(PolicySetting setting) {
        String value = setting == PolicySetting.STALE_IF_ERROR
                ? Durations.format(plan.policy().staleIfError())
                : config.getOptionalValue(setting.property(), String.class).orElse(setting.defaultValue());
        return new PolicyValue(setting.variable(), value, setting.description());
    }
}

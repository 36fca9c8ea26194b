package io.waymark.system.structure;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import io.waymark.testkit.Waymark;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The services ask the injected clock, which is the database's time, and never the machine. */
class OneClockIT {
    private static final Pattern MACHINE_TIME = Pattern.compile(String.join(
            "|",
            "java\\.time\\.\\w+\\.now\\((java\\.time\\.ZoneId)?\\)",
            "java\\.time\\.(Clock|InstantSource)\\.(system|tick)\\w*\\(.*",
            "java\\.lang\\.System\\.currentTimeMillis\\(\\)",
            "java\\.util\\.(Date|GregorianCalendar)\\.<init>\\(\\)",
            "java\\.util\\.Calendar\\.getInstance\\(.*"));

    private static final ArchRule RULE = noClasses()
            .should()
            .accessTargetWhere(describe(
                    "it reads the machine's clock",
                    (JavaAccess<?> access) -> MACHINE_TIME
                            .matcher(access.getTarget().getFullName())
                            .matches()));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "libs/core",
                "libs/api",
                "libs/mapping",
                "libs/worker",
                "redirect-service",
                "create-service",
                "analytics-service",
                "abuse-service",
                "export-service",
                "server"
            })
    void noServiceReadsTheMachinesClock(String module) {
        RULE.check(new ClassFileImporter().importPath(Waymark.checkout().resolve(module + "/target/classes")));
    }

    @Test
    void theRuleFindsEachWayOfReadingIt() {
        assertThat(RULE.evaluate(new ClassFileImporter().importClasses(Offender.class))
                        .getFailureReport()
                        .getDetails())
                .hasSize(6);
    }

    static final class Offender {
        @SuppressWarnings("JavaUtilDate")
        List<Object> times(Clock allowed) {
            Supplier<Instant> reference = Instant::now;
            return List.of(
                    reference,
                    Instant.now(),
                    LocalDate.now(ZoneOffset.UTC),
                    Clock.systemUTC(),
                    System.currentTimeMillis(),
                    new Date(),
                    LocalDate.now(allowed));
        }
    }
}

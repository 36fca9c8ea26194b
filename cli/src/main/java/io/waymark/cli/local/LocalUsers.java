package io.waymark.cli.local;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.internal.HostAccountsApi;
import io.waymark.contract.internal.HostAccountsApi.FirstSteps;
import io.waymark.contract.internal.HostAccountsApi.TrialLogin;
import io.waymark.contract.problem.Problem;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.server.Realm;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;

/** The local stack's trial users: Keycloak's under {@code up}, and built-in accounts under {@code serve}. */
final class LocalUsers {
    private final LocalStack stack;

    LocalUsers(LocalStack stack) {
        this.stack = stack;
    }

    TrialLogin login(String user) {
        if (!Realm.USERS.contains(user)) {
            throw new StackException(
                    "There is no local user '" + user + "'. Use one of: " + String.join(", ", Realm.USERS) + ".");
        }
        if (stack.installation().shape() == Shape.ONE_PROCESS) {
            return ask(user + "/trial-login", TrialLogin.class);
        }
        if (!stack.servers().oidc().isRunning()) {
            throw new StackException(
                    "The identity provider is not running. Start it with ./waymark up, or ./waymark start oidc.");
        }
        Realm realm = stack.servers().realm();
        return new TrialLogin(realm.token(user), realm.password(user));
    }

    FirstSteps firstSteps() {
        return stack.installation().shape() == Shape.ONE_PROCESS
                ? ask("first-steps", FirstSteps.class)
                : new FirstSteps(true, null);
    }

    private <T> T ask(String route, Class<T> type) {
        if (!stack.installation().service(Service.CREATE).isRunning()) {
            throw new StackException(
                    "Waymark is not running. Start it with ./waymark serve, or ./waymark start waymark.");
        }
        HttpResponse<String> answer = Http.exchange(
                Http.request(stack.internalUrl() + HostAccountsApi.PATH + "/" + route)
                        .header(
                                "Authorization",
                                "Bearer " + stack.installation().internalToken())
                        .POST(BodyPublishers.noBody()),
                BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new StackException(
                    Problem.read("Waymark", answer.statusCode(), answer.body()).detail());
        }
        try {
            return ContractJson.MAPPER.readValue(answer.body(), type);
        } catch (JsonProcessingException notJson) {
            throw new StackException(stack.internalUrl() + " did not answer as Waymark does.", notJson);
        }
    }
}

package io.waymark.create.workspace.key;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.internal.KeyLookupApi;
import io.waymark.contract.internal.KeyLookupApi.KeyAnswer;
import io.waymark.contract.internal.KeyLookupApi.KeyQuestion;
import io.waymark.create.storage.Database;

@Requires(Permission.INTERNAL)
public class KeyLookupResource implements KeyLookupApi {
    private final Database database;

    KeyLookupResource(Database database) {
        this.database = database;
    }

    @Override
    public Uni<KeyAnswer> introspect(KeyQuestion question) {
        return database.readEntities(() -> ApiKey.<ApiKey>find("keyHash", LoginCode.hashOf(question.key()))
                        .firstResult())
                .map(key -> new KeyAnswer(key == null ? null : key.grant()));
    }
}

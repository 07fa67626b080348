package dev.offstage.sim.pm;

import android.content.pm.UserInfo;
import android.os.Bundle;
import android.os.UserHandle;
import android.os.UserManager;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import java.util.ArrayList;
import java.util.List;

/** Stands in for IUserManager: the owner, and a work profile once it has an app. */
@Ignores({"hasUserRestriction", "isQuietModeEnabled", "isHeadlessSystemUserMode", "hasBadge", "isRestricted"})
public final class UserService {
    public static final int WORK_PROFILE = 10;

    private final Packages packages;

    public UserService(Packages packages) {
        this.packages = packages;
    }

    public static UserInfo owner() {
        int flags = UserInfo.FLAG_PRIMARY | UserInfo.FLAG_ADMIN | UserInfo.FLAG_FULL | UserInfo.FLAG_SYSTEM;
        return new UserInfo(UserHandle.USER_SYSTEM, "Owner", null, flags, UserManager.USER_TYPE_FULL_SYSTEM);
    }

    @Also({"getUsers"})
    List<UserInfo> getProfiles(Call call) {

        List<UserInfo> users = new ArrayList<>(List.of(owner()));
        if (packages.of(WORK_PROFILE).findAny().isPresent()) {
            int flags = UserInfo.FLAG_MANAGED_PROFILE | UserInfo.FLAG_PROFILE;
            users.add(new UserInfo(WORK_PROFILE, "Work profile", null, flags, UserManager.USER_TYPE_PROFILE_MANAGED));
            users.forEach(user -> user.profileGroupId = UserHandle.USER_SYSTEM);
        }
        return users;
    }

    int[] getProfileIds(Call call) {
        return getProfiles(call).stream().mapToInt(user -> user.id).toArray();
    }

    UserInfo getUserInfo(Call call) {
        return getProfiles(call).stream()
                .filter(user -> user.id == call.integer(0))
                .findFirst()
                .orElse(null);
    }

    @Also({"isUserUnlockingOrUnlocked", "isUserRunning"})
    boolean isUserUnlocked(Call call) {
        return getUserInfo(call) != null;
    }

    @Also({"isProfile"})
    boolean isManagedProfile(Call call) {
        return call.integer(0) == WORK_PROFILE;
    }

    String getProfileType(Call call) {
        return isManagedProfile(call) ? UserManager.USER_TYPE_PROFILE_MANAGED : "";
    }

    int getUserSerialNumber(Call call) {
        return call.integer(0);
    }

    @Also({"getApplicationRestrictions", "getApplicationRestrictionsForUser"})
    Bundle getUserRestrictions(Call call) {
        return new Bundle();
    }
}

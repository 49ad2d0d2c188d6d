"""For the fuzzer: a request that is right in every part, for each route of the office."""

import secrets

from tests.server.clients import PASSWORD, Person, accepted, online_pair


def session_of(person):
    return next(iter(person.cookies.values()))


def id_of(admin, member):
    (found,) = accepted(admin.get("/office/members", params={"search": member.name}))
    return found["id"]


class OfficeStage:
    def __init__(self, server):
        self.server = server
        self.admin = Person(server).sign_up().appoint("admin")
        self.member = id_of(self.admin, Person(server).sign_up())

    def request_for(self, name, path):
        """None for a route that is not the office's."""
        admin, new_name = self.admin, {"name": f"Bea{secrets.token_hex(4)}"}
        if name == "rename":
            return {"token": session_of(Person(self.server).sign_up()), "body": new_name}
        if name == "delete_account":
            return {"token": session_of(online_pair(self.server)[0].person)}
        if name == "ask_for_reset":
            return {"body": {"account": admin.name}}
        if name == "check_link":
            return {"body": {"token": "join_used"}}
        if name == "finish_reset":
            link = accepted(admin.post(f"/office/people/{self.member}/reset"))
            return {"body": {"token": link["token"], "password": PASSWORD}}
        if "/office/" not in path and name != "report_message":
            return None
        bodies = {
            "invite": {},
            "appoint": {"role": "organiser"},
            "rename_member": new_name,
            "start_season": {},
            "take_backup": {"password": PASSWORD},
        }
        right = {"token": session_of(admin), "path": self._path(name, path)}
        return right | ({"body": bodies[name]} if name in bodies else {})

    def _path(self, name, path):
        admin = self.admin
        if "{number}" in path:
            chair, _ = online_pair(self.server)
            accepted(chair.post("/chat", {"text": "hello"}))
            accepted(chair.post("/chat/1/report"))
            return {"table_id": chair.id, "number": 1}
        if name == "withdraw_invitation":
            accepted(admin.post("/office/invitations", json={}))
            return {"invitation_id": accepted(admin.get("/office/invitations"))[0]["id"]}
        if name == "delete_person":
            return {"user_id": id_of(admin, Person(self.server).sign_up())}
        return {"user_id": self.member}

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import dagor.web.accounts.models
import dagor.web.models
import dagor.web.packed


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("companion", "0001_initial"),
        ("web", "0005_forget_the_keepers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredCampaign",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=dagor.web.models.new_game_id,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("kind", models.TextField(default="")),
                ("name", models.TextField(default="")),
                ("charter", dagor.web.packed.PackedJSON()),
                (
                    "chartered",
                    models.CharField(default=dagor.web.accounts.models.new_token, max_length=32),
                ),
                ("snapshot", dagor.web.packed.PackedJSON()),
                ("revision", models.IntegerField(default=0)),
                ("seed", models.IntegerField(default=0)),
                ("turn", models.IntegerField(default=0)),
                ("pause", models.IntegerField(default=-1)),
                ("over", models.BooleanField(default=False)),
                ("due", models.BooleanField(db_index=True, default=False)),
                ("leash", models.IntegerField(default=0)),
                ("clock", models.JSONField(default=dict)),
                ("computer_covers", models.BooleanField(default=False)),
                ("covered", models.IntegerField(default=-1)),
                ("way", models.CharField(default="screen", max_length=10)),
                (
                    "gallery",
                    models.CharField(
                        default=dagor.web.accounts.models.new_token, max_length=32, unique=True
                    ),
                ),
                ("all_seeing", models.BooleanField(default=False)),
                ("looked", models.IntegerField(null=True)),
                ("sworn", models.JSONField(default=dict)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CampaignSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField(default=0)),
                ("faction", models.TextField(default="")),
                ("name", models.TextField(default="")),
                ("guest", models.TextField(default="")),
                ("by_computer", models.BooleanField(default=False)),
                (
                    "invitation",
                    models.CharField(
                        default=dagor.web.accounts.models.new_token, max_length=32, unique=True
                    ),
                ),
                ("watchword", models.TextField(default="")),
                ("draft", models.JSONField(null=True)),
                ("errand", models.TextField(default="")),
                ("noticed", models.BooleanField(default=False)),
                ("acted", models.DateTimeField(default=django.utils.timezone.now)),
                ("acted_in", models.IntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="campaigns.storedcampaign",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="CampaignEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.IntegerField(default=0)),
                ("turn", models.IntegerField(default=0)),
                ("last_turn", models.IntegerField(default=0)),
                ("command", models.JSONField()),
                ("dice", models.JSONField(default=list)),
                ("events", dagor.web.packed.PackedJSON()),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.storedcampaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ListInHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("document", models.JSONField()),
                ("keys", models.JSONField(default=list)),
                ("before", models.JSONField(null=True)),
                ("tokens", models.JSONField(default=list)),
                ("revision", models.IntegerField(default=0)),
                ("key", models.TextField(default="")),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaignseat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "key"), name="one_list_a_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Clash",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField(default=0)),
                ("turn", models.IntegerField(default=0)),
                ("title", models.TextField(default="")),
                ("factions", models.JSONField()),
                ("wishes", models.JSONField(default=dict)),
                ("way", models.TextField(default="")),
                ("heard", models.IntegerField(default=-1)),
                ("fault", models.TextField(default="")),
                ("report", dagor.web.packed.PackedJSON(null=True)),
                ("proposals", models.IntegerField(default=0)),
                ("agreed", models.JSONField(default=list)),
                ("settled", models.BooleanField(db_index=True, default=False)),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="web.game",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="companion.tablebattle",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.storedcampaign",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "number"), name="one_clash_a_number"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="campaignseat",
            constraint=models.UniqueConstraint(
                fields=("campaign", "number"), name="one_seat_a_faction"
            ),
        ),
        migrations.AddIndex(
            model_name="campaignentry",
            index=models.Index(fields=["campaign", "last_turn"], name="entries_by_turn"),
        ),
        migrations.AddConstraint(
            model_name="campaignentry",
            constraint=models.UniqueConstraint(
                fields=("campaign", "sequence"), name="one_campaign_sequence"
            ),
        ),
    ]

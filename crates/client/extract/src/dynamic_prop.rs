//! A prop that cannot join the still scenery, and is drawn anew in each frame.

use std::sync::Arc;

use animation::Pose;
use asset_load::Model;
use draw_list::{DrawList, Instance, Shattering};
use geometry::Frustum;
use level::Look;

use crate::{LAMP_SHADOW_REACH_M, dead};

pub(crate) struct DynamicProp {
    pub instance: Instance,
    pub model: Arc<Model>,
    pub look: Look,
}

impl DynamicProp {
    /// Tells whether it looks the same in every frame, and is plain enough to be scenery.
    pub(crate) fn is_still(&self) -> bool {
        let is_plain = self.instance.opacity >= 1.0 && self.instance.outline.is_none();
        let is_on_a_timer = self.look.shatter.is_some() || self.look.burn.is_some();
        is_plain && !is_on_a_timer && self.model.rig.clip("idle").is_none()
    }

    /// Draws it in the pose of its clip `idle`, if it has one, and as its timer has shattered or burnt it.
    pub(crate) fn draw(&self, list: &mut DrawList, frustum: &Frustum, pose: &mut Pose) {
        let mut instance = self.instance.clone();
        if let Some(idle) = self.model.rig.clip("idle") {
            let bounds = self.model.mesh.bounds().transformed(&instance.world_from_model);
            if !frustum.touches_sphere(bounds.centre(), bounds.size().length() + LAMP_SHADOW_REACH_M) {
                return;
            }
            // Its place shifts the clip, so that neighbours do not move in step.
            let position = instance.world_from_model.translation;
            pose.sample(&self.model.rig, Some(idle), list.seconds + position.x * 0.7 + position.z * 0.3);
            let first_joint = list.skins.len();
            pose.append_skin(&self.model.rig, &mut list.skins);
            instance.skin = first_joint..list.skins.len();
        }
        let age = self.look.timer.age_seconds(list.seconds);
        if let Some((shatter, age)) = self.look.shatter.zip(age)
            && age < shatter.seconds.0
        {
            list.shatterings.push(Shattering::new(instance, shatter, age));
            return;
        }
        if let Some((burn, age)) = self.look.burn.zip(age)
            && burn.share(age) < 1.0
        {
            dead::burn(&mut instance, &burn, age);
        }
        list.instances.push(instance);
    }
}
